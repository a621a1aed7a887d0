#include "simulation/ages.h"

#include <algorithm>

#include "simulation/facts.h"

namespace troupe::world {

void follow_ages(State& state) {
  std::vector<std::pair<Term, uint64_t>> ages;
  for (const auto& wanted : state.catalogue.aged_facts()) {
    const Term& pattern = wanted.first;
    const auto note = [&](const Term* arguments) {
      const Term fact = Term::compound(pattern.name(), std::span(arguments, pattern.arity()));
      if (logic::matches(pattern, fact)) ages.emplace_back(fact, first_tick_of(state, fact));
      return true;
    };
    (void)WorldFacts(state).each(logic::lookup_for(pattern), note);
  }
  std::sort(ages.begin(), ages.end());
  state.ages = std::move(ages);
}

uint64_t first_tick_of(const State& state, const Term& fact) {
  const auto age = std::partition_point(state.ages.begin(), state.ages.end(),
                                        [&](const auto& each) { return each.first < fact; });
  return age != state.ages.end() && age->first == fact ? age->second : state.tick;
}

}  // namespace troupe::world
