#pragma once

#include <span>

#include "simulation/state.h"

// Lists of things in order of name, as facts must be. A world that never asks keeps none.
namespace troupe::world {

enum class Among { everything, agents, of_class, with_element };

/// Valid until a thing is made or removed. `name` is that of the class or element.
[[nodiscard]] std::span<const Symbol> roll(const State& state, Among among, Symbol name = {});
void add_to_rolls(State& state, ThingId id);

}  // namespace troupe::world
