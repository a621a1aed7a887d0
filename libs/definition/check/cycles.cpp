#include "definition/check/conduct.h"

namespace troupe::definition {
namespace {

using namespace logic::literals;
using logic::Functor;

/// One definition of an ability, and the abilities that it calls whatever happens.
struct Way {
  Functor action;
  std::vector<Phrase> calls;
  size_t waiting = 0;  ///< The calls that are not yet known to end.
};

void add_sure_calls(const Phrase& effects, const Functors& actions, std::vector<Phrase>& calls) {
  for (const Phrase& step : effects.conjuncts()) {
    if (actions.contains(step.term.functor())) {
      calls.push_back(step);
    } else if (step.term.name() == "together"_s || step.term.is("after"_s, 2)) {
      for (size_t index = 0; index < step.term.arity(); ++index) {
        add_sure_calls(step[index], actions, calls);
      }
    }
  }
}

/// Removes from `actions` those that have a way to end.
void remove_ending(std::vector<Way>& ways, Functors& actions) {
  std::map<Functor, std::vector<Way*>> callers;
  std::vector<Functor> ending;
  for (Way& way : ways) {
    way.waiting = way.calls.size();
    if (way.calls.empty()) ending.push_back(way.action);
    for (const Phrase& call : way.calls) callers[call.term.functor()].push_back(&way);
  }
  while (!ending.empty()) {
    const Functor action = ending.back();
    ending.pop_back();
    if (actions.erase(action) == 0) continue;
    for (Way* caller : callers[action]) {
      if (--caller->waiting == 0) ending.push_back(caller->action);
    }
  }
}

/// Removes from `actions` those that only lead into a cycle.
void remove_approaches(const std::vector<Way>& ways, Functors& actions) {
  std::map<Functor, size_t> callers;
  std::map<Functor, std::vector<Functor>> callees;
  for (const Way& way : ways) {
    if (!actions.contains(way.action)) continue;
    for (const Phrase& call : way.calls) {
      ++callers[call.term.functor()];
      callees[way.action].push_back(call.term.functor());
    }
  }
  std::vector<Functor> uncalled;
  for (const Functor action : actions) {
    if (callers[action] == 0) uncalled.push_back(action);
  }
  while (!uncalled.empty()) {
    const Functor action = uncalled.back();
    uncalled.pop_back();
    if (actions.erase(action) == 0) continue;
    for (const Functor callee : callees[action]) {
      if (--callers[callee] == 0) uncalled.push_back(callee);
    }
  }
}

}  // namespace

void check_cycles(Findings& findings, const Character& character) {
  Functors endless;
  for (const Ability& each : character.abilities) endless.insert(each.head.term.functor());
  std::vector<Way> ways;
  for (const Ability& each : character.abilities) {
    Way& way = ways.emplace_back(Way{each.head.term.functor()});
    add_sure_calls(findings.phrase(each.effects), endless, way.calls);
  }
  remove_ending(ways, endless);
  remove_approaches(ways, endless);

  for (const Way& way : ways) {
    for (const Phrase& call : way.calls) {
      const Functor callee = call.term.functor();
      if (!endless.contains(way.action) || !endless.contains(callee)) continue;
      findings.warn(call, "a cycle of abilities with no way out: " + indicator(way.action) +
                              (callee == way.action
                                   ? " always calls itself"
                                   : " calls " + indicator(callee) + ", which leads back to it"));
    }
  }
}

}  // namespace troupe::definition
