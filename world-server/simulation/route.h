#pragma once

#include "simulation/state.h"

// Finding a walker's path, keeping it true, and opening the doors on it.
namespace troupe::world {

/// A walk to a point ends within this many metres of it.
constexpr double point_tolerance = 0.1;

/// Finds a path to the walk's goal. False if there is none.
[[nodiscard]] bool plan_route(State& state, Body& body);
/// Keeps the path if it is still good, and otherwise finds another. False if there is none.
[[nodiscard]] bool keep_route(State& state, Body& body);
/// Opens a shut door that is just ahead. False if the body must stand for this tick; the door's
/// commands may even have removed it.
[[nodiscard]] bool pass_doors(State& state, Body& body);

}  // namespace troupe::world
