#include "sweep/statistics.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace troupe::cli::sweep {
namespace {

constexpr double normal_quantile = 1.959964;

/// The 97.5% quantile. Past the table, Fisher's expansion is right to three decimals.
double student_quantile(size_t freedom) {
  constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
  if (freedom <= few.size()) return few[freedom - 1];
  const double z = normal_quantile;
  const auto n = static_cast<double>(freedom);
  return z + (std::pow(z, 3) + z) / (4 * n) +
         (5 * std::pow(z, 5) + 16 * std::pow(z, 3) + 3 * z) / (96 * n * n) +
         (3 * std::pow(z, 7) + 19 * std::pow(z, 5) + 17 * std::pow(z, 3) - 15 * z) /
             (384 * n * n * n);
}

double mean_of(std::span<const double> samples) {
  // Summing differences keeps the mean of equal samples exact.
  double sum = 0;
  for (const double sample : samples) sum += sample - samples[0];
  return samples[0] + sum / static_cast<double>(samples.size());
}

template <typename... Format>
std::string number_text(double number, Format... format) {
  std::array<char, 64> letters{};
  const double without_negative_zero = number + 0.0;
  return {letters.data(),
          std::to_chars(letters.begin(), letters.end(), without_negative_zero, format...).ptr};
}

bool is_ordinary(double number) {
  return number == 0 || (std::abs(number) >= 1e-5 && std::abs(number) < 1e15);
}

}  // namespace

std::optional<Estimate> estimate_mean(std::span<const double> samples) {
  if (samples.empty()) return std::nullopt;
  const double mean = mean_of(samples);
  if (samples.size() == 1) return Estimate{1, mean, mean, mean};
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  const auto n = static_cast<double>(samples.size());
  const double margin = student_quantile(samples.size() - 1) * std::sqrt(squares / (n - 1) / n);
  if (!std::isfinite(mean + margin)) return std::nullopt;
  return Estimate{samples.size(), mean, mean - margin, mean + margin};
}

std::optional<Estimate> estimate_share(std::span<const double> samples) {
  if (samples.empty()) return std::nullopt;
  const auto n = static_cast<double>(samples.size());
  const double share = std::accumulate(samples.begin(), samples.end(), 0.0) / n;
  const double pull = normal_quantile * normal_quantile / n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return Estimate{samples.size(), share, std::clamp(centre - margin, 0.0, share),
                  std::clamp(centre + margin, share, 1.0)};
}

std::string rounded_text(double number, int digits) {
  if (number == 0 || !is_ordinary(number)) {
    return number_text(number, std::chars_format::general, digits);
  }
  const int whole = static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
  std::string text = number_text(number, std::chars_format::fixed, std::max(0, digits - whole));
  if (text.find('.') == std::string::npos) return text;
  while (text.ends_with('0')) text.pop_back();
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string exact_text(double number) {
  return is_ordinary(number) ? number_text(number, std::chars_format::fixed) : number_text(number);
}

}  // namespace troupe::cli::sweep
