#include "logic/bindings.h"

#include <algorithm>
#include <unordered_map>

#include "logic/rewrite.h"

namespace troupe::logic {
namespace {

const Term& resolved(const Term& term, const Bindings& bindings) {
  const Term* value = &term;
  while (value->is_variable() && value->index() < bindings.size()) {
    const Term& next = bindings[value->index()];
    if (!next || next == *value) break;
    value = &next;
  }
  return *value;
}

bool occurs(uint32_t variable, const Term& term, const Bindings& bindings) {
  const Term* rest = &resolved(term, bindings);
  while (rest->is_compound() && !rest->is_ground()) {
    for (uint32_t i = 0; i + 1 < rest->arity(); ++i) {
      if (occurs(variable, (*rest)[i], bindings)) return true;
    }
    rest = &resolved(rest->arguments().back(), bindings);
  }
  return rest->is_variable() && rest->index() == variable;
}

/// `bindings` has room for every variable, so references into it stay valid.
bool unify_in_place(const Term& left, const Term& right, Bindings& bindings) {
  const Term* a = &resolved(left, bindings);
  const Term* b = &resolved(right, bindings);
  while (a->is_compound() && b->is_compound()) {
    if (a->functor() != b->functor()) return false;
    for (uint32_t i = 0; i + 1 < a->arity(); ++i) {
      if (!unify_in_place((*a)[i], (*b)[i], bindings)) return false;
    }
    a = &resolved(a->arguments().back(), bindings);
    b = &resolved(b->arguments().back(), bindings);
  }
  if (*a == *b) return true;
  // Of two variables the later is bound, so that one from a shifted term leaves no trace.
  if (!a->is_variable() || (b->is_variable() && b->index() > a->index())) std::swap(a, b);
  if (!a->is_variable() || occurs(a->index(), *b, bindings)) return false;
  bindings[a->index()] = *b;
  return true;
}

/// Whether the terms agree wherever neither has a variable.
bool same_shape(const Term& left, const Term& right) {
  const Term* a = &left;
  const Term* b = &right;
  while (a->is_compound() && b->is_compound()) {
    if (a->functor() != b->functor()) return false;
    for (uint32_t i = 0; i + 1 < a->arity(); ++i) {
      if (!same_shape((*a)[i], (*b)[i])) return false;
    }
    a = &a->arguments().back();
    b = &b->arguments().back();
  }
  return a->is_variable() || b->is_variable() || *a == *b;
}

/// False only if no variable occurs twice.
bool may_repeat_a_variable(const Term& term) {
  uint64_t seen = 0;
  bool repeats = false;
  each_variable(term, [&](uint32_t index) {
    const uint64_t bit = uint64_t{1} << index % 64;
    repeats |= (seen & bit) != 0;
    seen |= bit;
  });
  return repeats;
}

}  // namespace

Term substitute(const Term& term, const Bindings& bindings) {
  const Term& value = resolved(term, bindings);
  if (!value.is_compound() || value.is_ground()) return value;
  return map_parts(value, [&](const Term& part) { return substitute(part, bindings); });
}

bool unify(const Term& a, const Term& b, Bindings& bindings) {
  size_t size = std::max({bindings.size(), size_t{a.variable_count()}, size_t{b.variable_count()}});
  for (const Term& value : bindings) size = std::max<size_t>(size, value.variable_count());
  if (size == bindings.size()) return unify_in_place(a, b, bindings);
  // Either term may be one of the values, which growing would move.
  const std::pair<Term, Term> kept(a, b);
  bindings.resize(size);
  return unify_in_place(kept.first, kept.second, bindings);
}

bool matches(const Term& pattern, const Term& term) {
  if (!same_shape(pattern, term)) return false;
  if (!may_repeat_a_variable(pattern) && !may_repeat_a_variable(term)) return true;
  Bindings bindings;
  return unify(pattern, shifted(term, pattern.variable_count()), bindings);
}

Term shifted(const Term& term, uint32_t offset) {
  if (offset == 0) return term;
  return map_variables(term, [&](const Term& old) { return Term::variable(old.index() + offset); });
}

Term renumbered(const Term& term) {
  if (term.is_ground()) return term;
  std::unordered_map<uint32_t, uint32_t> numbers;
  return map_variables(term, [&](const Term& old) {
    return Term::variable(numbers.try_emplace(old.index(), numbers.size()).first->second);
  });
}

Term to_list(const Bindings& bindings) {
  Term list = "[]"_s;
  for (auto i = static_cast<uint32_t>(bindings.size()); i-- > 0;) {
    list = Term::compound("[|]"_s, {bindings[i] ? bindings[i] : Term::variable(i), list});
  }
  return list;
}

Bindings from_list(const Term& list) {
  Bindings bindings = list.items();
  for (uint32_t i = 0; i < bindings.size(); ++i) {
    if (bindings[i] == Term::variable(i)) bindings[i] = Term();
  }
  return bindings;
}

}  // namespace troupe::logic
