#pragma once

#include <optional>

#include "base/function_ref.h"
#include "logic/bindings.h"

namespace troupe::logic {

/// Gives the value of a name in an expression, such as a gauge or a parameter.
using NamedValues = FunctionRef<std::optional<double>(const Term& name)>;

/// The integer or float that `is/2` would give; no term where it would throw. `named` is asked
/// first about each atom, and about each compound that is not an arithmetic function.
[[nodiscard]] Term evaluate(const Term& expression, const Bindings& bindings, NamedValues named);
[[nodiscard]] Term evaluate(const Term& expression);

/// An effect or command with each argument that is an arithmetic operator or function over numbers
/// replaced by its value, at any depth: `coins(5 - 3)` gives `coins(2)`. Atoms such as `e` stay.
[[nodiscard]] Term reduce_arguments(const Term& term);

[[nodiscard]] bool is_arithmetic_function(Functor functor);

}  // namespace troupe::logic
