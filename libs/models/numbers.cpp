#include "models/numbers.h"

#include <algorithm>
#include <charconv>

namespace troupe::models {

Numbers parse_numbers(std::string_view text) {
  const auto is_separator = [](char c) { return c == ' ' || c == ',' || (c >= '\t' && c <= '\r'); };
  Numbers numbers;
  const char* const end = text.data() + text.size();
  const char* word = std::find_if_not(text.data(), end, is_separator);
  while (word != end) {
    const char* const word_end = std::find_if(word, end, is_separator);
    double value = 0;
    const auto [stop, error] = std::from_chars(*word == '+' ? word + 1 : word, word_end, value);
    if (error != std::errc{} || stop != word_end || !(std::abs(value) <= max_number)) {
      numbers.stray = std::string(word, word_end);
      break;
    }
    numbers.values.push_back(value);
    word = std::find_if_not(word_end, end, is_separator);
  }
  return numbers;
}

std::optional<bool> parse_flag(std::string_view text) {
  if (text == "true" || text == "TRUE") return true;
  if (text == "false" || text == "FALSE") return false;
  return std::nullopt;
}

Color color_of(std::span<const double> parts) {
  const double scale = std::max({parts[0], parts[1], parts[2]}) > 1 ? 255 : 1;
  return {fraction_of(parts[0] / scale), fraction_of(parts[1] / scale),
          fraction_of(parts[2] / scale)};
}

float fraction_of(double value) { return static_cast<float>(std::max(0.0, std::min(value, 1.0))); }

}  // namespace troupe::models
