#pragma once

#include "logic/functions.h"
#include "logic/native/machine.h"

namespace troupe::logic::native {

/// `expression` is resolved.
ArithmeticError calculate(Machine& machine, Value expression, Term& result, uint32_t depth = 0);

/// The value of a goal's argument. It returns false having halted the machine.
bool calculate_argument(Machine& machine, const Goal& goal, const Scope& scope, size_t index,
                        Term& result);

/// Halts the machine for an error, and returns whether there was none.
bool accept(ArithmeticError error, Machine& machine, const Goal& goal, const Scope& scope);

}  // namespace troupe::logic::native
