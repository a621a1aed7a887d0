#include "definition/reading/scripts.h"

namespace troupe::definition {

using namespace logic::literals;

void each_representation(const Scenario& scenario, FunctionRef<void(const Representation&)> visit) {
  for (const Item& item : scenario.world.items) visit(item);
  for (const Item& item : scenario.world.templates) visit(item);
  for (const Character& character : scenario.characters) visit(character.body);
}

void each_command_rule(const Scenario& scenario,
                       FunctionRef<void(const Rule&, const Representation*)> visit) {
  for (const Rule& rule : scenario.world.rules) visit(rule, nullptr);
  for (const Rule& rule : scenario.world.periodic) visit(rule, nullptr);
  for (const Rule& rule : scenario.timeline) visit(rule, nullptr);
  for (const Rule& rule : scenario.devices.rules) visit(rule, nullptr);
  each_representation(scenario, [&](const Representation& owner) {
    for (const AccessPoint& point : owner.access_points) {
      for (const Rule& rule : point.on) visit(rule, &owner);
    }
  });
}

void each_effects(const Character& character, FunctionRef<void(const Text&)> visit) {
  for (const Ability& ability : character.abilities) visit(ability.effects);
  for (const Program& program : character.programs) {
    for (const Rule& rule : program.rules) visit(rule.body);
  }
  for (const Rule& rule : character.reactions) visit(rule.body);
  for (const Rule& rule : character.appraisals) visit(rule.body);
  for (const Rule& rule : character.planning.methods) visit(rule.body);
  for (const Goal& goal : character.planning.goals) {
    if (goal.perform) visit(goal.perform);
    if (goal.finally) visit(goal.finally);
  }
}

void each_step(const Term& sequence, FunctionRef<void(const Term&)> visit) {
  for (const Term& step : sequence.conjuncts()) {
    visit(step);
    const Symbol name = step.is_compound() ? step.name() : Symbol();
    const bool all_nested =
        name == "together"_s || name == "try"_s || name == ";"_s || name == "direct"_s;
    const bool rest_nested = name == "if"_s || name == "after"_s || name == "->"_s ||
                             name == "order"_s || name.name() == "forall";
    if (!all_nested && !rest_nested) continue;
    for (const Term& inner : step.arguments().subspan(all_nested ? 0 : 1)) each_step(inner, visit);
  }
}

}  // namespace troupe::definition
