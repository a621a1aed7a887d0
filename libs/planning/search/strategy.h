#pragma once

#include <algorithm>
#include <vector>

#include "planning/heuristics/relaxation.h"
#include "planning/plan.h"
#include "planning/search/operator_index.h"

namespace troupe::planning {

/// Two costs closer than this are the same.
constexpr double cost_tolerance = 1e-9;

/// A task with what every strategy derives from it.
struct PreparedTask {
  explicit PreparedTask(const Task& whole) : task(whole), index(whole), relaxation(whole) {}

  const Task& task;
  OperatorIndex index;
  Relaxation relaxation;
};

/// One way of looking for one plan that is cheaper than a given limit.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// Does one expansion. `unsolvable` means that no plan is under the limit.
  virtual Status step() = 0;
  /// The way to the goal once solved; until then, to the state that has looked closest.
  [[nodiscard]] virtual std::vector<int> best_path() const = 0;
  [[nodiscard]] virtual size_t bytes() const = 0;
};

/// The operators that lead to a node from the root, which is node 0.
template <typename Node>
std::vector<int> operators_to(const std::vector<Node>& nodes, int node) {
  std::vector<int> steps;
  for (; node > 0; node = nodes[node].parent) steps.push_back(nodes[node].op);
  std::reverse(steps.begin(), steps.end());
  return steps;
}

}  // namespace troupe::planning
