#include "logic/arithmetic.h"

#include "logic/functions.h"
#include "logic/rewrite.h"

namespace troupe::logic {

bool is_arithmetic_function(Functor functor) { return find_function(functor) != nullptr; }

Term evaluate(const Term& expression, const Bindings& bindings, NamedValues named) {
  if (expression.is_number()) return expression;
  if (expression.is_variable()) {
    const Term value = substitute(expression, bindings);
    return value.is_variable() ? Term() : evaluate(value, bindings, named);
  }
  if (!expression.is_callable()) return {};
  const Function function = find_function(expression.functor());
  if (expression.is_atom() || function == nullptr) {
    if (const auto value = named(substitute(expression, bindings))) return Term::real(*value);
    if (function == nullptr) return {};
  }
  Term operands[2];
  for (uint32_t i = 0; i < expression.arity(); ++i) {
    operands[i] = evaluate(expression[i], bindings, named);
    if (!operands[i]) return {};
  }
  Term result;
  return function(operands[0], operands[1], result) == ArithmeticError::none ? result : Term();
}

Term evaluate(const Term& expression) {
  return evaluate(expression, {}, [](const Term&) { return std::optional<double>(); });
}

namespace {

bool has_compound_argument(const Term& term) {
  for (const Term& argument : term.arguments()) {
    if (argument.is_compound()) return true;
  }
  return false;
}

Term reduced(const Term& argument) {
  if (!argument.is_compound()) return argument;
  Term term = reduce_arguments(argument);
  for (const Term& operand : term.arguments()) {
    // `2 * pi` is a number, but `a - e` may well be a pair of names.
    if (!operand.is_number() && !(operand.is_atom() && operand.name().name() == "pi")) return term;
  }
  Term value = evaluate(term);
  return value ? value : term;
}

}  // namespace

Term reduce_arguments(const Term& term) {
  return has_compound_argument(term) ? map_parts(term, reduced) : term;
}

}  // namespace troupe::logic
