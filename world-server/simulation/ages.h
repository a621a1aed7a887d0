#pragma once

#include "simulation/state.h"

// How long the facts have held that the world works out afresh whenever it is asked, such as
// `touching`. Only those that a definition names in a `since` are followed.
namespace troupe::world {

/// Call it at the end of each tick.
void follow_ages(State& state);

/// The tick since which a fact that holds has held; the present one if it is new or not followed.
[[nodiscard]] uint64_t first_tick_of(const State& state, const Term& fact);

}  // namespace troupe::world
