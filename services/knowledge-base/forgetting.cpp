#include "forgetting.h"

#include <algorithm>

namespace troupe::mind {
namespace {

void forget_sounds(Revision& revision, Tick span) {
  const FactTable& table = revision.beliefs().table();
  const auto sounds = table.facts_of({"heard_at"_s, 4});
  const Tick now = revision.agent().tick();
  std::vector<Term> stale;
  for (const DatedFact& sound : sounds) {
    if (now - sound.since < span) continue;
    if (table.find(Term::compound("hears"_s, {sound.fact[0], sound.fact[1]})) == nullptr) {
      stale.push_back(sound.fact);
    }
  }
  if (sounds.size() > most_sounds_remembered) {
    std::vector<DatedFact> by_age(sounds.begin(), sounds.end());
    std::stable_sort(by_age.begin(), by_age.end(),
                     [](const auto& a, const auto& b) { return a.since < b.since; });
    by_age.resize(sounds.size() - most_sounds_remembered);
    for (const DatedFact& sound : by_age) stale.push_back(sound.fact);
  }
  for (const Term& fact : stale) revision.remove(fact);
}

}  // namespace

void forget_the_old(Revision& revision) {
  constexpr Functor episode{"recall"_s, 3};
  const Beliefs& beliefs = revision.beliefs();
  if (beliefs.awareness().memories().empty() && !beliefs.table().may_have({"heard_at"_s, 4}) &&
      !beliefs.table().may_have(episode)) {
    return;
  }
  const double remember = revision.agent().character().remember;
  const Tick span = std::max<Tick>(beliefs.world().ticks(remember), 1);
  if (remember != definition::forever) {
    std::vector<Symbol> faded;
    for (const Memory& memory : beliefs.awareness().memories()) {
      if (beliefs.world().tick() - memory.lost_at >= span) faded.push_back(memory.name);
    }
    for (const Symbol name : faded) revision.forget_thing(name);
  }
  forget_sounds(revision, span);
  while (beliefs.table().facts_of(episode).size() > most_episodes) {
    revision.remove(Term(beliefs.table().facts_of(episode).front().fact));
  }
}

void forget_old_holders(Revision& revision, Symbol item) {
  std::vector<Term> disproved;
  for (const Memory& memory : revision.beliefs().awareness().memories()) {
    for (const DatedFact& each : memory.facts) {
      if (each.fact.is("holds"_s, 2) && each.fact[1] == item) disproved.push_back(each.fact);
    }
  }
  for (const Term& fact : disproved) revision.remove(fact);
}

}  // namespace troupe::mind
