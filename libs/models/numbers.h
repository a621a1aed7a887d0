#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "models/model.h"

namespace troupe::models {

/// The largest size of any number in a model, and of any coordinate that its transforms lead to.
constexpr double max_number = 1e12;

/// Numbers separated by spaces or commas, as X3D writes them.
struct Numbers {
  std::vector<double> values;
  std::string stray;  ///< The first word that is not a number within the limit; reading ends there.
};

[[nodiscard]] Numbers parse_numbers(std::string_view text);
[[nodiscard]] std::optional<bool> parse_flag(std::string_view text);

/// From the first three numbers, which are on the scale to 255 if any is above 1.
[[nodiscard]] Color color_of(std::span<const double> parts);
/// Cuts a value down to the range from 0 to 1.
[[nodiscard]] float fraction_of(double value);

}  // namespace troupe::models
