#pragma once

#include <optional>

#include "planning/htn/outlook.h"
#include "planning/space_search.h"

namespace troupe::planning {

/// Searches forward through pairs of a state and a network, totally or partially ordered, for a
/// way to finish the root activity in a state that meets the task's goal. It has the contract of
/// `Search`. With recursive methods there may be no end to it even when no plan exists.
class HierarchicalSearch {
 public:
  /// Both must outlive the search.
  HierarchicalSearch(const Task& task, const Hierarchy& hierarchy, Mode mode);

  Status advance(int64_t expansions) { return search_.advance(expansions); }
  [[nodiscard]] Status status() const { return search_.status(); }
  [[nodiscard]] int64_t expansions() const { return search_.expansions(); }
  [[nodiscard]] size_t bytes() const;
  /// The best plan so far.
  [[nodiscard]] std::optional<HierarchicalPlan> plan() const;

 private:
  struct Situation {
    State state;
    Network network;
    double cost = 0;                   ///< Of the moves made on this copy.
    HierarchicalPlan* tree = nullptr;  ///< Where those moves are recorded, if anywhere.
  };
  struct Move {
    int position = 0;
    int decomposition = -1;  ///< -1 runs an operator.
  };
  /// What is noted of a situation when it is first met.
  struct Prospect {
    double least_cost = 0;
    double guess = 0;
    bool solved = false;
  };

  StateSpace space();
  StateId name(const Situation& situation, Units estimate);
  void list_successors(StateId id, std::vector<Transition>& transitions);
  [[nodiscard]] std::vector<Move> moves(const Situation& situation) const;
  bool make(Move move, Situation& situation) const;
  bool make_with_forced(Move move, Situation& situation) const;
  [[nodiscard]] bool is_operator(int activity) const;

  const Task& task_;
  const Hierarchy& hierarchy_;
  Outlook outlook_;
  size_t state_size_;
  double step_cost_;  ///< Turns a guess in moves into one in costs.
  TupleTable<uint64_t> situations_;
  std::vector<Prospect> prospects_;
  SpaceSearch search_;
};

}  // namespace troupe::planning
