#pragma once

#include "simulation/judge.h"

namespace troupe::world {

[[nodiscard]] std::string save(const State& state, const Judge& judge);
/// Fills a new state and judge. Throws `logic::Malformed`.
void load(std::string_view snapshot, State& state, Judge& judge);

}  // namespace troupe::world
