#pragma once

#include <vector>

#include "logic/term.h"

namespace troupe::logic {

/// The values of an entry's variables, by number. No term, or a place past the end, is unbound.
/// A value may hold variables: they are numbered in the same way, and can be bound in turn.
using Bindings = std::vector<Term>;

/// `term` with its bound variables replaced, all the way down.
[[nodiscard]] Term substitute(const Term& term, const Bindings& bindings);

/// Unifies two terms whose variables are numbered together, with the occurs check. `bindings`
/// grows as needed, and is left in an unspecified state on failure.
[[nodiscard]] bool unify(const Term& a, const Term& b, Bindings& bindings);

/// Whether two terms unify when their variables are taken to be distinct.
[[nodiscard]] bool matches(const Term& pattern, const Term& term);

/// `term` with `offset` added to the number of each variable, to keep it apart from another.
[[nodiscard]] Term shifted(const Term& term, uint32_t offset);

/// `term` with its variables numbered from 0 in order of appearance.
[[nodiscard]] Term renumbered(const Term& term);

/// A list that holds each value, with its own variable for one that is unbound; and back.
[[nodiscard]] Term to_list(const Bindings& bindings);
[[nodiscard]] Bindings from_list(const Term& list);

}  // namespace troupe::logic
