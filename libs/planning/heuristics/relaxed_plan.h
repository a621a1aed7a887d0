#pragma once

#include <vector>

#include "planning/heuristics/cost_queue.h"
#include "planning/heuristics/relaxation.h"

namespace troupe::planning {

/// The FF estimate (Hoffmann and Nebel): the cost of one plan of the relaxation, made of the
/// cheapest producers when costs are summed. It may be too high.
class RelaxedPlan {
 public:
  /// What an operator counts as. Counting steps finds a plan sooner; counting costs, a better one.
  enum class Measure { steps, costs };

  RelaxedPlan(const Relaxation& relaxation, Measure measure);

  /// The estimate for reaching the goal and `also_wanted`, or `unreachable`.
  Units estimate(StateView state, std::span<const Fact> also_wanted = {});

  /// Whether the last relaxed plan uses `op`, which makes it worth trying first.
  [[nodiscard]] bool uses(int op) const { return repeats_[op] > 0; }
  [[nodiscard]] Units cost(int op) const { return costs_[op]; }

 private:
  struct Rule {
    Units cost = 0;
    int unmet = 0;
  };

  bool sweep(StateView state);
  Units extract(StateView state);
  Units repeats_needed(int proposition, int op, StateView state);

  const Relaxation& relaxation_;
  std::vector<Units> costs_;
  std::vector<const Comparison*> comparison_of_;  ///< By proposition; mostly null.
  std::vector<Rule> fresh_rules_;
  std::vector<Rule> rules_;
  std::vector<Units> distance_;
  std::vector<int> producer_;
  std::vector<int> wanted_;
  std::vector<char> is_wanted_;
  std::vector<Units> repeats_;  ///< By operator.
  std::vector<int> used_;
  State after_;
  CostQueue queue_;
};

}  // namespace troupe::planning
