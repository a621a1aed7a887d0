#pragma once

#include "simulation/state.h"

// Where agents last sensed what they sense no longer.
//
// Most remembered things stay put. Such a memory is kept on the thing, and costs nothing in a tick.
// Only when the thing moves does it pass to the agent's own list, which the sight pass checks.
namespace troupe::world {

/// A thing that is within this many metres of a believed place is still there.
constexpr double still_there = 0.5;

/// The body has just stopped sensing the thing. False if it already finds it absent.
[[nodiscard]] bool remember(State& state, Body& body, ThingId thing);
/// The body has just begun to sense the thing.
void refresh(State& state, Body& body, ThingId thing);
/// A place that the agent believes without having sensed it.
void believe(State& state, Body& body, Memory memory);
/// The thing is about to move or go: its rememberers keep the place where it was.
void leave_memories_behind(State& state, ThingId thing);

/// Where the body senses the thing, or last did.
[[nodiscard]] std::optional<Vec3> believed_place(const State& state, const Body& body,
                                                 Symbol thing);
[[nodiscard]] bool is_at(const State& state, ThingId thing, Vec3 place);
/// Whether the body can tell, in this tick, that the thing is not where it is remembered.
[[nodiscard]] bool finds_absent(const State& state, const Body& body, const Memory& memory);

}  // namespace troupe::world
