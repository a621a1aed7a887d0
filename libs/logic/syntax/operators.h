#pragma once

#include <optional>

#include "logic/symbol.h"

namespace troupe::logic::syntax {

constexpr int top_priority = 1200;
constexpr int comma_priority = 1000;

/// The priority of an operator, and the highest that each of its operands may have.
struct Operator {
  int priority = 0;
  int left = 0;
  int right = 0;
};

[[nodiscard]] std::optional<Operator> infix_operator(Symbol name);
[[nodiscard]] std::optional<Operator> prefix_operator(Symbol name);

}  // namespace troupe::logic::syntax
