#pragma once

#include <vector>

#include "planning/heuristics/relaxed_plan.h"
#include "planning/htn/network.h"

namespace troupe::planning {

/// What can be told about finishing a network without searching.
class Outlook {
 public:
  /// Both must outlive the outlook.
  Outlook(const Task& task, const Hierarchy& hierarchy);
  Outlook(const Outlook&) = delete;
  Outlook& operator=(const Outlook&) = delete;

  /// The decompositions of an activity that can be part of a plan.
  [[nodiscard]] const std::vector<int>& decompositions_of(int activity) const {
    return decompositions_of_[activity];
  }
  /// The least that the network costs, whatever the state; infinite if it cannot be finished.
  [[nodiscard]] double least_cost(const Network& network) const;
  /// The fewest decompositions and operators that finish it, whatever the state.
  [[nodiscard]] double fewest_moves(const Network& network) const;
  /// An estimate of those moves that heeds the state, or `unreachable` if there is no way.
  Units estimate(StateView state, const Network& network);

 private:
  const Task& task_;
  const Hierarchy& hierarchy_;
  std::vector<double> least_cost_;
  std::vector<double> fewest_moves_;
  std::vector<std::vector<int>> decompositions_of_;
  /// A flat task in which a decomposition is an operator that composes an activity from its parts
  /// (Höller, Bercher, Behnke and Biundo), so that a classical heuristic applies.
  Task composition_;
  Relaxation relaxation_;
  RelaxedPlan relaxed_plan_;
};

}  // namespace troupe::planning
