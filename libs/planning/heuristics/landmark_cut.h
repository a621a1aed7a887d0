#pragma once

#include <optional>
#include <vector>

#include "planning/heuristics/cost_queue.h"
#include "planning/heuristics/relaxation.h"

namespace troupe::planning {

/// The LM-cut lower bound (Helmert and Domshlak). It finds landmarks, sets of operators of which
/// every plan needs one, and shares each operator's cost among the landmarks that hold it.
///
/// A landmark of a state that lacks the operator taken is still one of the successor, so each
/// state inherits most of its bound, and only the rest is searched for.
class LandmarkCut {
 public:
  /// The landmarks of one state, as kept by this object. The default is none.
  struct Bound {
    int landmarks = 0;
    Units cost = 0;
  };

  explicit LandmarkCut(const Relaxation& relaxation);

  /// The bound of `state`, reached by `op` from a state bounded by `parent`. Nothing if the goal
  /// is out of reach.
  std::optional<Bound> bound(StateView state, Bound parent, int op);

  /// Replaces `inherited` with what each operator's successor inherits of `parent`.
  void bequeath(Bound parent, std::span<const int> operators, std::vector<Units>& inherited);

  /// How many rules have been looked at: a measure of time that repeats.
  [[nodiscard]] int64_t work() const { return work_; }
  [[nodiscard]] size_t bytes() const {
    return landmarks_.bytes() + shares_.size() * sizeof(Units) + sets_.bytes();
  }

 private:
  struct Rule {
    int unmet = 0;
    int dearest_premise = -1;
  };

  void sweep(StateView state);
  void offer_conclusions(int rule);
  void find_cut();
  void lower_costs();
  void choose_dearest_premise(int rule);

  const Relaxation& relaxation_;
  Lists<int> landmarks_;       ///< Sorted operators.
  std::vector<Units> shares_;  ///< By landmark.
  Lists<int> sets_;            ///< The landmarks of each bounded state.

  std::vector<Rule> fresh_rules_;
  std::vector<Rule> rules_;
  std::vector<Units> unshared_;  ///< By operator: the cost that no landmark has taken.
  std::vector<Units> distance_;  ///< By proposition: h-max under the unshared costs.
  std::vector<char> in_zone_;
  std::vector<int> zone_;  ///< The propositions from which the goal is free.
  std::vector<int> cut_;
  std::vector<int> set_;
  CostQueue queue_;
  int64_t work_ = 0;
};

}  // namespace troupe::planning
