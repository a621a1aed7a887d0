#pragma once

#include <algorithm>
#include <vector>

#include "mind/agent.h"

namespace troupe::mind {

/// The solutions that a standing condition had when it was last looked at.
class Watch {
 public:
  struct Solution {
    Term key;
    Bindings bindings;
    bool is_new = false;
  };

  /// Solves the condition, and returns its new solutions in the order found; with `all`, also those
  /// that it had before.
  std::vector<Solution> update(Agent& agent, const Test& test, const logic::SolutionKey& key,
                               bool all = false);

  /// Whether `update` could find anything else than it last did.
  [[nodiscard]] bool is_upset(Changes changes, const Agent& agent) const {
    return standing_.is_upset(changes, agent.beliefs);
  }
  [[nodiscard]] const Standing& standing() const { return standing_; }
  [[nodiscard]] bool holds(const Term& key) const {
    return std::binary_search(keys_.begin(), keys_.end(), key);
  }
  void transfer(Archive& archive) { archive(keys_); }

 private:
  Standing standing_;
  std::vector<Term> keys_;  ///< Sorted.
};

/// After a reload: the states of the entries whose `when`, and name if they have one, are the same.
template <typename State, typename Entry>
std::vector<State> carried_over(std::vector<State> states, const std::vector<Entry>& old,
                                const std::vector<Entry>& reloaded) {
  std::vector<State> kept(reloaded.size());
  std::vector<bool> taken(old.size());
  for (size_t i = 0; i < reloaded.size(); ++i) {
    for (size_t j = 0; j < old.size(); ++j) {
      bool same = !taken[j] && old[j]->when.term == reloaded[i]->when.term;
      if constexpr (requires { old[j]->name; }) same = same && old[j]->name == reloaded[i]->name;
      if (!same) continue;
      kept[i] = std::move(states[j]);
      taken[j] = true;
      break;
    }
  }
  return kept;
}

}  // namespace troupe::mind
