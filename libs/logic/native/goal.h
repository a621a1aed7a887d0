#pragma once

#include <forward_list>
#include <vector>

#include "logic/term.h"

namespace troupe::logic {
struct Predicate;
}

namespace troupe::logic::native {

class Machine;
struct Goal;
struct Scope;

/// Runs a goal and, for each of its solutions, all that follows it. It undoes its own bindings, and
/// returns true to have the caller try its next alternative, false after a cut, a stop or a fault.
using Step = bool (*)(Machine& machine, const Goal& goal, const Scope& scope);

/// One goal of a compiled body. A null goal is the end of the body.
struct Goal {
  Step step = nullptr;
  Term term;
  const Goal* next = nullptr;
  /// The goal that it calls, or its condition, or its left branch.
  const Goal* inner = nullptr;
  /// Its else or right branch. A branch leads on to whatever follows the whole construct.
  const Goal* otherwise = nullptr;
  const Predicate* predicate = nullptr;
  Term variables;  ///< For `nearest`: a compound of those of the goal. See also thresholds.h.
  Symbol place;    ///< Of its clause, for messages.
};

using Goals = std::forward_list<Goal>;

}  // namespace troupe::logic::native
