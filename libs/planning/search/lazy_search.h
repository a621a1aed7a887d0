#pragma once

#include <array>
#include <deque>
#include <map>

#include "planning/heuristics/relaxed_plan.h"
#include "planning/search/novelty.h"
#include "planning/search/strategy.h"

namespace troupe::planning {

/// Best-first search with the FF estimate, in which a successor waits under its parent's estimate
/// and is built only when its turn comes (Richter and Helmert). Several queues take turns: all
/// successors, those that the relaxed plan suggests, and both again with novel states first.
class LazySearch final : public Strategy {
 public:
  /// With a weight, states are ordered by cost so far plus weight times estimated cost. Without,
  /// the search is greedy: it goes by the estimated number of steps alone.
  LazySearch(const PreparedTask& prepared, std::optional<double> weight, double limit);

  Status step() override;
  [[nodiscard]] std::vector<int> best_path() const override { return operators_to(nodes_, best_); }
  [[nodiscard]] size_t bytes() const override;

 private:
  struct Edge {
    int parent = 0;
    int op = -1;
  };
  struct Node {
    double cost = 0;
    Units guided_cost = 0;  ///< The cost so far as the estimate counts it.
    Units estimate = 0;
    int parent = 0;
    int op = -1;
  };
  struct Queue {
    bool suggested_only = false;
    bool novel_first = false;
    int64_t turns = 0;
    std::map<std::pair<int64_t, Units>, std::deque<Edge>> edges;
  };

  std::optional<Edge> take_edge();
  std::optional<int> follow(Edge edge);
  void expand(int node);
  [[nodiscard]] int unmet_goals() const;

  const PreparedTask& prepared_;
  std::optional<double> weight_;
  double limit_;
  RelaxedPlan relaxed_plan_;
  Novelty novelty_;
  TupleTable<uint64_t> states_;
  std::vector<Node> nodes_;
  std::vector<Queue> queues_;
  size_t edge_count_ = 0;
  int best_ = 0;

  State state_;
  std::vector<int> applicable_;
};

}  // namespace troupe::planning
