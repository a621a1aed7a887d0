#pragma once

#include "simulation/state.h"

namespace troupe::world {

/// No coordinate, distance or speed may be greater, so that their squares stay exact enough.
constexpr double max_magnitude = 1e9;

/// The value of a number that is within `max_magnitude`.
[[nodiscard]] std::optional<double> number_in(const Term& term);

/// Where a point, a thing or a spawn location is; nothing for any other term.
[[nodiscard]] std::optional<Vec3> fixed_place(const State& state, const Term& place);

/// Where a place truly is; nothing if there is no such place. `anywhere` and `in(Item)` are drawn
/// from `random`, with room for a thing of the given kind.
[[nodiscard]] std::optional<Vec3> locate(State& state, const Term& place, const Kind& kind,
                                         Random& random);

}  // namespace troupe::world
