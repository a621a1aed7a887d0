#pragma once

#include <vector>

#include "planning/task.h"

namespace troupe::planning {

/// One way to do a compound activity.
struct Decomposition {
  int activity = 0;
  Condition precondition;
  std::vector<int> parts;                    ///< Activities; none must precede an earlier one.
  std::vector<std::vector<int>> successors;  ///< For each part, those that must wait for it.
};

/// The ground tasks of a hierarchical problem. They are called activities, since `Task` is the
/// whole planning task; the first ones are its operators, and the rest are compound.
struct Hierarchy {
  int activity_count = 0;
  int root = 0;  ///< The compound activity that a plan must carry out.
  std::vector<Decomposition> decompositions;
};

/// A plan with the decompositions that justify it.
struct HierarchicalPlan {
  struct Node {
    int activity = 0;
    int decomposition = -1;  ///< -1 for an operator.
    std::vector<int> children;
  };

  std::vector<Node> nodes;  ///< The first is the root.
  std::vector<int> steps;   ///< The nodes that are operators, in the order in which they run.
  double cost = 0;
};

}  // namespace troupe::planning
