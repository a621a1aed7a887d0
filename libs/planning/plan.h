#pragma once

#include <vector>

namespace troupe::planning {

enum class Mode {
  optimal,      ///< A cheapest plan.
  satisficing,  ///< Some plan, soon.
  anytime,      ///< Some plan, soon, and then ever cheaper ones until one is known to be cheapest.
};

/// How a search stands. A caller who stops while it is `running` has spent a budget, which says
/// nothing about whether a plan exists.
enum class Status { running, solved, unsolvable };

struct Plan {
  std::vector<int> steps;  ///< Operator indices, or the labels of a `StateSpace`'s transitions.
  double cost = 0;

  bool operator==(const Plan&) const = default;
};

}  // namespace troupe::planning
