#pragma once

#include "planning/grounding/atom_store.h"

namespace troupe::planning {

struct ActionInstance {
  const pddl::Action* action = nullptr;
  int atom = 0;  ///< The action's symbol and arguments, in the store.
};

/// Fills an empty store with the initial atoms, every atom that could become true if nothing were
/// ever deleted, and the instances of actions that could then run, which it returns.
std::vector<ActionInstance> find_reachable(const pddl::Model& model, AtomStore& store);

}  // namespace troupe::planning
