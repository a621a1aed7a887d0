#pragma once

#include <string_view>

#include "logic/term.h"

namespace troupe::logic {

/// A predicate that a condition may call without defining it.
struct Builtin {
  enum class Origin : uint8_t {
    control,  ///< A construct that no definition can hide.
    system,   ///< SWI-Prolog's own. The native evaluator has its own version of most.
    guarded,  ///< SWI-Prolog runs it through `troupe_NAME` in the prelude.
    library,  ///< Written in Prolog, once for both evaluators.
  };
  Origin origin = Origin::system;
  /// A character for each argument: `0` for a goal, `1` to `7` for a closure that lacks so many
  /// arguments, `^` for a goal as `bagof` takes it, `e` for an expression, `_` for anything else.
  std::string_view arguments;
  std::string_view clauses;  ///< Of a library predicate.
  bool internal = false;     ///< Only the library may call it.
};

/// Null for any other predicate. This is the allow-list: whatever is not on it is looked for in the
/// definition's clauses and facts, and never in SWI-Prolog.
[[nodiscard]] const Builtin* find_builtin(Functor predicate);

/// All that are written in Prolog, helpers included.
[[nodiscard]] std::vector<Functor> library_predicates();

/// Those of SWI-Prolog's own that take no goal and no expression.
[[nodiscard]] std::vector<Functor> plain_system_predicates();

/// `goal` with more arguments, as `call/N` adds them.
[[nodiscard]] Term extended(const Term& goal, std::span<const Term> more);

}  // namespace troupe::logic
