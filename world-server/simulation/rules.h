#pragma once

#include "simulation/authority.h"
#include "simulation/state.h"

// Running scripts: those of timelines, rules, access points and people.
namespace troupe::world {

/// Runs commands that are known only now. Returns what went wrong, or nothing.
[[nodiscard]] std::string run_commands(State& state, const Term& commands, const Location& origin,
                                       Authority authority);

/// Runs the first `<on>` of an access point whose condition holds. False if none does.
[[nodiscard]] bool operate(State& state, ThingId thing, size_t point, ThingId actor,
                           ThingId target = no_thing);

/// The `<at time>` entries of this tick.
void run_timeline(State& state);
/// The `<rule>`, `<every>` and `<at when>` entries, in that order.
void run_rules(State& state);

/// What an evaluation's fault says to the author.
[[nodiscard]] std::string fault_text(const logic::Outcome& outcome);

}  // namespace troupe::world
