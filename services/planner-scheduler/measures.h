#pragma once

#include <cstdint>

#include "troupe/mind.pb.h"

namespace troupe::deliberation {

/// What one lap adds to the run's built-in measures, over all the agents of the node. Work is
/// wasted while its goal is invalid, overdue, or outranked by one that must wait for it.
struct Measures {
  int64_t planning_ticks = 0;
  int64_t wasted_planning_ticks = 0;
  int64_t execution_ticks = 0;
  int64_t wasted_execution_ticks = 0;
  int64_t goals_proposed = 0;
  int64_t goals_selected = 0;
  int64_t deliberative_activations = 0;  ///< Searches begun, for new plans and for repairs.

  void report(v1::Lap& added) const {
    const auto tally = [&](const char* name, int64_t amount) {
      if (amount == 0) return;
      v1::Tally& entry = *added.add_tallies();
      entry.set_name(name);
      entry.set_amount(amount);
    };
    tally("planning_ticks", planning_ticks);
    tally("wasted_planning_ticks", wasted_planning_ticks);
    tally("execution_ticks", execution_ticks);
    tally("wasted_execution_ticks", wasted_execution_ticks);
    tally("goals_proposed", goals_proposed);
    tally("goals_selected", goals_selected);
    tally("deliberative_activations", deliberative_activations);
  }
};

}  // namespace troupe::deliberation
