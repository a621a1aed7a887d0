#pragma once

#include <vector>

#include "base/function_ref.h"
#include "planning/grounding/allowance.h"
#include "planning/pddl/model.h"
#include "planning/tuple_table.h"

namespace troupe::planning {

/// The object in each variable's slot, or `unbound`.
using Binding = std::vector<int>;
constexpr int unbound = -1;

inline int object_of(pddl::Term term, const Binding& binding) {
  return pddl::is_variable(term) ? binding[pddl::slot_of(term)] : term;
}

/// Atoms that must all be in the store for an instance of a schema to be worth a look.
struct Pattern {
  /// Starts with the atoms that the precondition needs whatever else holds.
  explicit Pattern(const pddl::Schema& whole);
  /// Long patterns are cut short, as joining them is quadratic; that only lets more through.
  void require(const pddl::Atom& atom);

  const pddl::Schema* schema;
  std::vector<const pddl::Atom*> atoms;
};

/// Ground atoms of every kind, numbered, each stored as its symbol and then its objects.
class AtomStore {
 public:
  AtomStore(const pddl::Model& model, Allowance& allowance);

  /// The number of the atom under a binding, and whether it is new.
  std::pair<int, bool> insert(const pddl::Atom& atom, const Binding& binding);
  /// The number of the atom under a binding, or -1.
  int find(const pddl::Atom& atom, const Binding& binding);
  std::span<const int> operator[](int atom) const { return atoms_[atom]; }
  [[nodiscard]] int size() const { return atoms_.size(); }

  /// Lets joins find an atom. It must not be called during one.
  void publish(int atom);
  /// Binds the unbound parameters in `atom` so that it equals a stored one, if their types allow.
  /// On failure some may be left bound.
  bool unify(const pddl::Atom& atom, int stored, const pddl::Schema& schema,
             Binding& binding) const;
  /// Calls `found` for each way to bind the remaining parameters that satisfies the pattern.
  void join(Pattern& pattern, Binding& binding, FunctionRef<void()> found);
  /// Calls `visit` for each value of the variables until it returns false, and says if none did.
  bool for_all(std::span<const pddl::Variable> variables, Binding& binding,
               FunctionRef<bool()> visit);

  [[nodiscard]] bool is_a(int object, int type) const;

 private:
  std::span<const int> key_of(const pddl::Atom& atom, const Binding& binding);
  std::span<const int> candidates(const pddl::Atom& atom, const Binding& binding, int& exact);
  void join_from(size_t depth, Pattern& pattern, Binding& binding, FunctionRef<void()> found);
  void bind_rest(size_t slot, const pddl::Schema& schema, Binding& binding,
                 FunctionRef<void()> found);

  const pddl::Model& model_;
  Allowance& allowance_;
  TupleTable<int> atoms_;
  std::vector<std::vector<int>> by_symbol_;
  TupleTable<int> places_;  ///< Symbol, position and object.
  std::vector<std::vector<int>> by_place_;
  std::vector<int> key_;
};

}  // namespace troupe::planning
