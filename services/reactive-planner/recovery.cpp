#include "recovery.h"

#include <map>
#include <unordered_set>

#include "mind/forecast.h"

namespace troupe::mind {
namespace {

constexpr size_t longest_recovery = 2;
constexpr size_t longest_way_to_condition = 8;
constexpr int most_states = 200;

Term cheapest_way(Agent& agent, size_t longest, FunctionRef<bool(const Hypothesis&)> is_there) {
  struct Way {
    Difference outcome;
    std::vector<Term> calls;
  };
  // Among equal costs a multimap keeps the order of insertion, which keeps runs repeatable.
  std::multimap<double, Way> open{{0, {}}};
  std::unordered_set<uint64_t> closed;
  while (!open.empty() && closed.size() < most_states) {
    const auto next = open.extract(open.begin());
    const Way& way = next.mapped();
    if (!closed.insert(way.outcome.hash()).second) continue;
    const Hypothesis state(agent.beliefs, way.outcome);
    if (!way.calls.empty() && is_there(state)) return Term::sequence(way.calls);
    if (way.calls.size() == longest) continue;
    for (const Repertoire::Ability& ability : agent.repertoire().abilities) {
      each_option(agent, ability, {}, state, [&](Option&& option) {
        if (!option.call.is_ground() || option.outcome == way.outcome) return;
        Way longer{std::move(option.outcome), way.calls};
        longer.calls.push_back(option.call);
        open.emplace(next.key() + option.cost, std::move(longer));
      });
    }
  }
  return {};
}

}  // namespace

Term way_to_start(Agent& agent, const Term& call) {
  return cheapest_way(agent, longest_recovery, [&](const Hypothesis& state) {
    return start_of(agent, call, state).has_value();
  });
}

Term way_to_condition(Agent& agent, const Term& condition, const Bindings& bindings, Site site) {
  const Test test = agent.repertoire().test(condition, site);
  return cheapest_way(agent, longest_way_to_condition,
                      [&](const Hypothesis& state) { return agent.holds(test, state, bindings); });
}

}  // namespace troupe::mind
