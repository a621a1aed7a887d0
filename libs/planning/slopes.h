#pragma once

#include <map>
#include <optional>

#include "planning/task.h"

namespace troupe::planning {

/// For each variable, how much an expression grows when the variable grows by one.
using Slopes = std::map<int, double>;

/// Nothing if the expression is not linear.
[[nodiscard]] std::optional<Slopes> slopes_of(const Expression& expression);

}  // namespace troupe::planning
