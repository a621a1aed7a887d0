#include "logic/native/thresholds.h"

#include <cmath>

#include "logic/native/numbers.h"
#include "logic/rewrite.h"

namespace troupe::logic::native {
namespace {

bool is_threshold(const Term& goal, const Term& number) {
  if (!goal.is("<"_s, 2) && !goal.is(">"_s, 2) && !goal.is("=<"_s, 2) && !goal.is(">="_s, 2)) {
    return false;
  }
  return goal[0] == number || goal[1] == number;
}

/// The gap between the two sides of a comparison; 0 if it cannot be told.
double gap_in(Machine& machine, const Goal& goal, const Scope& scope) {
  Term sides[2];
  for (const uint32_t side : {0, 1}) {
    const Value value = scope.argument(goal, side);
    if (calculate(machine, value, sides[side]) != ArithmeticError::none) return 0;
  }
  const double gap = std::abs(sides[0].number() - sides[1].number());
  return std::isnan(gap) ? 0 : gap;
}

}  // namespace

std::vector<uint32_t> count_occurrences(std::initializer_list<Term> terms) {
  std::vector<uint32_t> counts;
  for (const Term& term : terms) {
    counts.resize(std::max<size_t>(counts.size(), term.variable_count()));
    each_variable(term, [&](uint32_t index) { ++counts[index]; });
  }
  return counts;
}

size_t count_thresholds(std::span<const Term> goals, std::span<const uint32_t> occurrences) {
  if (!goals[0].is_compound()) return 0;
  const Term& number = goals[0].arguments().back();
  if (!number.is_variable() || number.index() >= occurrences.size()) return 0;
  size_t count = 0;
  while (count + 1 < goals.size() && is_threshold(goals[count + 1], number)) ++count;
  return occurrences[number.index()] == count + 1 ? count : 0;
}

bool measure_metres(Machine& machine, const Goal& goal, const Scope& scope) {
  machine.allow_metres(gap_in(machine, goal, scope));
  return machine.run(goal.next, scope);
}

bool measure_seconds(Machine& machine, const Goal& goal, const Scope& scope) {
  // Beside predicates of one argument, there is only since/2.
  const Functor source = goal.variables.functor();
  const double pace = source.arity == 1 ? machine.facts().pace(source.name) : 1;
  if (pace > 0) {
    machine.allow_seconds(std::isinf(pace) ? 0 : gap_in(machine, goal, scope) / pace);
  }
  return machine.run(goal.next, scope);
}

}  // namespace troupe::logic::native
