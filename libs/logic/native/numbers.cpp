#include "logic/native/numbers.h"

#include <limits>

#include "logic/native/steps.h"

namespace troupe::logic::native {
namespace {

bool is_value_of(Machine& machine, const Goal& goal, const Scope& scope) {
  Term result;
  return calculate_argument(machine, goal, scope, 1, result) &&
         machine.run_if_unified(scope.argument(goal, 0), {&result, nullptr}, goal, scope);
}

template <bool (*holds)(std::partial_ordering)>
bool compares(Machine& machine, const Goal& goal, const Scope& scope) {
  const Value a = scope.argument(goal, 0);
  const Value b = scope.argument(goal, 1);
  if (a->is_number() && b->is_number()) {
    return !holds(compare_numbers(*a.term, *b.term)) || machine.run(goal.next, scope);
  }
  Term left;
  Term right;
  return calculate_argument(machine, goal, scope, 0, left) &&
         calculate_argument(machine, goal, scope, 1, right) &&
         (!holds(compare_numbers(left, right)) || machine.run(goal.next, scope));
}

bool is_whole(Value value) { return value->kind() == Term::Kind::integer; }

bool between(Machine& machine, const Goal& goal, const Scope& scope) {
  const Value low = scope.argument(goal, 0);
  const Value high = scope.argument(goal, 1);
  const Value number = scope.argument(goal, 2);
  const bool endless = high->is("inf"_s, 0) || high->is("infinite"_s, 0);
  if (!is_whole(low) || (!endless && !is_whole(high))) return machine.defer();
  const int64_t last = endless ? std::numeric_limits<int64_t>::max() : high->as_integer();
  if (is_whole(number)) {
    return number->as_integer() < low->as_integer() || number->as_integer() > last ||
           machine.run(goal.next, scope);
  }
  if (!number->is_variable()) return machine.defer();
  for (int64_t i = low->as_integer(); i <= last; ++i) {
    if (!machine.answer(2, Term::integer(i), goal, scope)) return false;
    if (i == last) return !endless || machine.defer();
  }
  return true;
}

bool successor(Machine& machine, const Goal& goal, const Scope& scope) {
  const Value before = scope.argument(goal, 0);
  const Value after = scope.argument(goal, 1);
  const auto counts = [](Value value) {
    return is_whole(value) && value->as_integer() >= 0 &&
           value->as_integer() < std::numeric_limits<int64_t>::max();
  };
  if (counts(before) && (counts(after) || after->is_variable())) {
    return machine.answer(1, Term::integer(before->as_integer() + 1), goal, scope);
  }
  if (!before->is_variable() || !counts(after)) return machine.defer();
  return after->as_integer() == 0 ||
         machine.answer(0, Term::integer(after->as_integer() - 1), goal, scope);
}

}  // namespace

ArithmeticError calculate(Machine& machine, Value expression, Term& result, uint32_t depth) {
  if (expression->is_number()) {
    result = *expression.term;
    return ArithmeticError::none;
  }
  if (expression->is_variable()) return ArithmeticError::unbound;
  const Function function =
      expression->is_callable() ? find_function(expression->functor()) : nullptr;
  if (function == nullptr || !machine.may_descend(depth)) return ArithmeticError::not_a_number;
  Term operands[2];
  for (uint32_t i = 0; i < expression->arity(); ++i) {
    const ArithmeticError error = calculate(machine, expression[i], operands[i], depth + 1);
    if (error != ArithmeticError::none) return error;
  }
  return function(operands[0], operands[1], result);
}

bool calculate_argument(Machine& machine, const Goal& goal, const Scope& scope, size_t index,
                        Term& result) {
  return accept(calculate(machine, scope.argument(goal, index), result), machine, goal, scope);
}

bool accept(ArithmeticError error, Machine& machine, const Goal& goal, const Scope& scope) {
  if (error == ArithmeticError::none) return true;
  if (error == ArithmeticError::integer_overflow) return machine.defer();
  return machine.raise(describe(error), goal, scope);
}

std::span<const NamedStep> number_steps() {
  static constexpr NamedStep steps[] = {
      {"is", 2, is_value_of},
      {"<", 2, compares<std::is_lt>},
      {">", 2, compares<std::is_gt>},
      {"=<", 2, compares<std::is_lteq>},
      {">=", 2, compares<std::is_gteq>},
      {"=:=", 2, compares<std::is_eq>},
      {"=\\=", 2, compares<std::is_neq>},
      {"between", 3, between},
      {"succ", 2, successor},
  };
  return steps;
}

}  // namespace troupe::logic::native
