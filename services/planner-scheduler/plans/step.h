#pragma once

#include <optional>
#include <vector>

#include "vocabulary.h"

namespace troupe::deliberation {

/// The beginning of a task within a plan.
struct Opening {
  Term task;
  std::optional<uint32_t> method;  ///< The one chosen, until the task has begun.
  bool lasting = false;            ///< Its `when` must still hold by then.
  Bindings solution;               ///< Of that `when`, floats aside.

  void transfer(Archive& archive) { archive(task, method, lasting, solution); }
};

/// One effect of a plan. The steps of a plan share their variables. A task or `achieve(Condition)`
/// that is still among them is abstract: the reactive planner expands it when it gets there.
struct Step {
  Term effect;
  Site site = 0;
  std::vector<Opening> opens;  ///< The tasks that begin with it, outermost first.
  uint32_t closes = 0;         ///< How many of the open tasks end with it.

  void transfer(Archive& archive) { archive(effect, site, opens, closes); }
};

using Steps = std::vector<Step>;

/// One step for each member of a sequence of effects.
inline Steps steps_of(const Term& effects, Site site) {
  Steps steps;
  for (const Term& effect : effects.conjuncts()) steps.push_back({.effect = effect, .site = site});
  return steps;
}

inline Term achieving(const Term& condition) { return Term::compound("achieve"_s, {condition}); }

/// One more than the highest variable of any step.
inline uint32_t variable_count(const Steps& steps) {
  uint32_t count = 0;
  for (const Step& step : steps) {
    count = std::max(count, step.effect.variable_count());
    for (const Opening& opening : step.opens) {
      count = std::max(count, opening.task.variable_count());
    }
  }
  return count;
}

}  // namespace troupe::deliberation
