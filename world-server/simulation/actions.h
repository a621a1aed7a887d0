#pragma once

#include "simulation/state.h"

// The life of an action: queued, started in a seeded order, and ended exactly once.
namespace troupe::world {

/// Applies what is in the inbox: expressions, places, stops, and then the actions.
void apply_decisions(State& state);
/// Carries on the actions that end by the clock.
void advance_timed(State& state);

/// Ends an action: well if `reason` is no term. `agent` may have been removed by the action.
void finish(State& state, ThingId agent, const Action& action, const Term& reason);
/// Keeps an action running for at least one tick, this one included.
void run_for(State& state, Body& body, const Action& action, uint64_t ticks);
/// Silently stops the running actions that `which` picks.
void stop_running(State& state, Body& body, FunctionRef<bool(const Action&)> which);
/// Silently stops all that the body's mind, or the person who has it, has running or queued.
void stop_all(State& state, Body& body, bool by_person);

/// Shows the newest running `animate`, or else the pose.
void show_gesture(State& state, Body& body);
void express(State& state, Body& body, Feeling feeling);
/// The value of arithmetic over gauge names, at the levels that the body last showed.
[[nodiscard]] double over_gauges(const State& state, const Body& body, const Term& expression);

}  // namespace troupe::world
