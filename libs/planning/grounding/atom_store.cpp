#include "planning/grounding/atom_store.h"

#include <array>

namespace troupe::planning {
namespace {

void require_conjuncts(const pddl::Formula& formula, Pattern& pattern) {
  if (formula.kind == pddl::Formula::Kind::atom && !formula.negated) pattern.require(formula.atom);
  if (formula.kind != pddl::Formula::Kind::all || !formula.variables.empty()) return;
  for (const pddl::Formula& part : formula.parts) require_conjuncts(part, pattern);
}

}  // namespace

Pattern::Pattern(const pddl::Schema& whole) : schema(&whole) {
  require_conjuncts(whole.precondition, *this);
}

void Pattern::require(const pddl::Atom& atom) {
  constexpr size_t longest_pattern = 100;
  if (atoms.size() < longest_pattern) atoms.push_back(&atom);
}

AtomStore::AtomStore(const pddl::Model& model, Allowance& allowance)
    : model_(model), allowance_(allowance), by_symbol_(model.symbols.size()) {}

std::span<const int> AtomStore::key_of(const pddl::Atom& atom, const Binding& binding) {
  allowance_.step();
  key_.assign(1, atom.symbol);
  for (const pddl::Term term : atom.arguments) key_.push_back(object_of(term, binding));
  return key_;
}

std::pair<int, bool> AtomStore::insert(const pddl::Atom& atom, const Binding& binding) {
  const auto result = atoms_.insert(key_of(atom, binding));
  if (result.second) allowance_.hold((key_.size() + 8) * sizeof(int));
  return result;
}

int AtomStore::find(const pddl::Atom& atom, const Binding& binding) {
  return atoms_.find(key_of(atom, binding));
}

void AtomStore::publish(int atom) {
  const std::span<const int> stored = atoms_[atom];
  by_symbol_[stored[0]].push_back(atom);
  for (int position = 0; position + 1 < std::ssize(stored); ++position) {
    const int place = places_.insert(std::array{stored[0], position, stored[position + 1]}).first;
    by_place_.resize(places_.size());
    by_place_[place].push_back(atom);
  }
}

bool AtomStore::is_a(int object, int type) const {
  const std::vector<int>& members = model_.types[type].members;
  return type == 0 || std::binary_search(members.begin(), members.end(), object);
}

bool AtomStore::unify(const pddl::Atom& atom, int stored, const pddl::Schema& schema,
                      Binding& binding) const {
  allowance_.step();
  const std::span<const int> objects = atoms_[stored].subspan(1);
  for (size_t i = 0; i < objects.size(); ++i) {
    const int known = object_of(atom.arguments[i], binding);
    if (known == objects[i]) continue;
    const int slot = pddl::slot_of(atom.arguments[i]);
    if (known != unbound || !is_a(objects[i], schema.parameter_types[slot])) return false;
    binding[slot] = objects[i];
  }
  return true;
}

// The shortest list that holds every match. If the atom is fully bound, that list is `exact`.
std::span<const int> AtomStore::candidates(const pddl::Atom& atom, const Binding& binding,
                                           int& exact) {
  const std::span<const int> key = key_of(atom, binding);
  if (std::find(key.begin(), key.end(), unbound) == key.end()) {
    exact = atoms_.find(key);
    return {&exact, exact < 0 ? 0U : 1U};
  }
  std::span<const int> shortest = by_symbol_[atom.symbol];
  for (int position = 0; position < std::ssize(atom.arguments); ++position) {
    if (key[position + 1] == unbound) continue;
    const int place = places_.find(std::array{atom.symbol, position, key[position + 1]});
    if (place < 0) return {};
    if (by_place_[place].size() < shortest.size()) shortest = by_place_[place];
  }
  return shortest;
}

void AtomStore::join(Pattern& pattern, Binding& binding, FunctionRef<void()> found) {
  join_from(0, pattern, binding, found);
}

// The atoms before `depth` are matched. Of the others, the one with fewest candidates is next.
void AtomStore::join_from(size_t depth, Pattern& pattern, Binding& binding,
                          FunctionRef<void()> found) {
  std::vector<const pddl::Atom*>& atoms = pattern.atoms;
  if (depth == atoms.size()) return bind_rest(0, *pattern.schema, binding, found);
  int exact = 0;
  size_t best = depth;
  std::span<const int> fewest = candidates(*atoms[depth], binding, exact);
  for (size_t i = depth + 1; i < atoms.size() && fewest.size() > 1; ++i) {
    const std::span<const int> list = candidates(*atoms[i], binding, exact);
    if (list.size() >= fewest.size()) continue;
    best = i;
    fewest = list;
  }
  std::swap(atoms[depth], atoms[best]);
  const pddl::Atom& atom = *atoms[depth];
  std::vector<int> open_slots;
  for (const pddl::Term term : atom.arguments) {
    if (object_of(term, binding) == unbound) open_slots.push_back(pddl::slot_of(term));
  }
  for (const int stored : fewest) {
    if (unify(atom, stored, *pattern.schema, binding))
      join_from(depth + 1, pattern, binding, found);
    for (const int slot : open_slots) binding[slot] = unbound;
  }
}

void AtomStore::bind_rest(size_t slot, const pddl::Schema& schema, Binding& binding,
                          FunctionRef<void()> found) {
  allowance_.step();
  while (slot < schema.parameter_types.size() && binding[slot] != unbound) ++slot;
  if (slot == schema.parameter_types.size()) return found();
  for (const int object : model_.types[schema.parameter_types[slot]].members) {
    binding[slot] = object;
    bind_rest(slot + 1, schema, binding, found);
  }
  binding[slot] = unbound;
}

bool AtomStore::for_all(std::span<const pddl::Variable> variables, Binding& binding,
                        FunctionRef<bool()> visit) {
  allowance_.step();
  if (variables.empty()) return visit();
  for (const int object : model_.types[variables[0].type].members) {
    binding[variables[0].slot] = object;
    if (!for_all(variables.subspan(1), binding, visit)) return false;
  }
  return true;
}

}  // namespace troupe::planning
