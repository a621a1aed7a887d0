#pragma once

#include "planning/task.h"

namespace troupe::planning {

/// How well the costs of a task's operators stand for a metric, from best to worst.
enum class Pricing {
  exact,
  exact_unless_negative,  ///< Some cost depends on the state, and counts as 0 if it is below.
  improvable,             ///< Some operator makes the metric better, and counts as free.
  not_linear,             ///< Every operator costs 1.
};

/// Sets the cost of each operator to what it adds to `metric`, which is to be as low as possible.
Pricing price_operators(Task& task, const Expression& metric);

}  // namespace troupe::planning
