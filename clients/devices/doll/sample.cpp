#include "sample.h"

#include <array>
#include <charconv>

namespace troupe::devices {

std::optional<Sample> read_sample(std::string_view line) {
  constexpr std::string_view separators = " ,\t\r";
  constexpr std::array<std::pair<double, double>, 7> ranges{
      {{0, 1e10}, {-500, 500}, {-500, 500}, {-500, 500}, {0, 1}, {0, 1}, {0, 1}}};
  std::array<double, ranges.size()> values{};
  for (size_t column = 0; column < values.size(); ++column) {
    const size_t start = line.find_first_not_of(separators);
    if (start == std::string_view::npos || (column > 0 && start == 0)) return std::nullopt;
    const auto [end, error] =
        std::from_chars(&line[start], line.data() + line.size(), values[column]);
    const bool in_range =
        values[column] >= ranges[column].first && values[column] <= ranges[column].second;
    if (error != std::errc{} || !in_range) return std::nullopt;
    line.remove_prefix(end - line.data());
  }
  if (line.find_first_not_of(separators) != std::string_view::npos) return std::nullopt;
  return Sample{
      values[0], {values[1], values[2], values[3]}, values[4], values[5], values[6] > 0.5};
}

}  // namespace troupe::devices
