#include "planning/slopes.h"

namespace troupe::planning {
namespace {

bool add_slopes(const Expression& expression, double factor, Slopes& slopes) {
  using Kind = Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case Kind::constant:
      return true;
    case Kind::variable:
      slopes[expression.variable] += factor;
      return true;
    case Kind::sum:
      for (const Expression& term : operands) {
        if (!add_slopes(term, factor, slopes)) return false;
      }
      return true;
    case Kind::quotient:
      return operands[1].kind == Kind::constant && operands[1].constant != 0 &&
             add_slopes(operands[0], factor / operands[1].constant, slopes);
    case Kind::product:
      break;
  }
  const Expression* varying = nullptr;
  for (const Expression& operand : operands) {
    if (operand.kind == Kind::constant) {
      factor *= operand.constant;
    } else if (varying) {
      return false;
    } else {
      varying = &operand;
    }
  }
  return !varying || add_slopes(*varying, factor, slopes);
}

}  // namespace

std::optional<Slopes> slopes_of(const Expression& expression) {
  Slopes slopes;
  return add_slopes(expression, 1, slopes) ? std::optional(std::move(slopes)) : std::nullopt;
}

}  // namespace troupe::planning
