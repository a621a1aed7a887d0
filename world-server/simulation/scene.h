#pragma once

#include <span>

#include "simulation/state.h"

namespace troupe::v1 {
class Scene;
}

namespace troupe::world {

/// What changed after the epoch `since`, for the stage.
void write_scene(const State& state, uint64_t since, std::span<const ThingId> selected,
                 v1::Scene& out);

}  // namespace troupe::world
