#include "simulation/ages.h"

#include "simulation/facts.h"

namespace troupe::world {
namespace {

/// Under this, `State::solutions` keeps a sorted list of `Fact-Tick`.
constexpr uint64_t ages_signature = mix(0, "since");

}  // namespace

void follow_ages(State& state) {
  std::vector<Term> ages;
  for (const Term& pattern : state.catalogue.aged_facts()) {
    const auto known = [&](size_t index) {
      return pattern[index].is_atom() ? pattern[index] : Term();
    };
    const auto note = [&](const Term* arguments) {
      const Term fact = Term::compound(pattern.name(), std::span(arguments, pattern.arity()));
      if (!logic::matches(pattern, fact)) return true;
      const auto tick = static_cast<int64_t>(first_tick_of(state, fact));
      ages.push_back(Term::compound("-"_s, {fact, Term::integer(tick)}));
      return true;
    };
    (void)WorldFacts(state).each({pattern.functor(), known(0), known(1)}, note);
  }
  std::sort(ages.begin(), ages.end());
  if (ages.empty()) {
    state.solutions.erase(ages_signature);
  } else {
    state.solutions[ages_signature] = std::move(ages);
  }
}

uint64_t first_tick_of(const State& state, const Term& fact) {
  const auto kept = state.solutions.find(ages_signature);
  if (kept == state.solutions.end()) return state.tick;
  const std::vector<Term>& ages = kept->second;
  const auto age = std::partition_point(ages.begin(), ages.end(),
                                        [&](const Term& each) { return each[0] < fact; });
  if (age == ages.end() || (*age)[0] != fact) return state.tick;
  return static_cast<uint64_t>((*age)[1].as_integer());
}

}  // namespace troupe::world
