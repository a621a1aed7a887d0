#include "logic/native/copier.h"

#include "logic/rewrite.h"

namespace troupe::logic::native {

Term Copier::rebuild(Value value, uint32_t depth) {
  constexpr int64_t allocation_cost = 3;
  std::vector<std::pair<Symbol, Term>> links;
  for (; is_link(*value.term) && !value->is_ground(); value = value[1]) {
    if (!machine_.may_descend(depth) || !machine_.spend(allocation_cost)) return "[]"_s;
    links.emplace_back(value->name(), rebuild(value[0], depth + 1));
  }
  Term result = value->is_variable() ? variable(value) : *value.term;
  if (value->is_compound() && !value->is_ground()) {
    if (!machine_.may_descend(depth) || !machine_.spend(allocation_cost + value->arity() / 4)) {
      return "[]"_s;
    }
    result = map_arguments(*value.term, [&](const Term& argument) {
      return rebuild(Value{&argument, value.frame}.resolved(), depth + 1);
    });
  }
  for (size_t i = links.size(); i-- > 0;) {
    result = Term::compound(links[i].first, {links[i].second, result});
  }
  if (result.depth() > max_solution_depth || result.size() == Term::max_size) machine_.defer();
  return result;
}

Term Copier::variable(Value value) {
  const Cell* cell = value.cell();
  if (lies_in(kept_, cell)) return Term::variable(static_cast<uint32_t>(cell - kept_.data()));
  const auto [entry, is_new] = numbers_.try_emplace(cell, next_);
  if (is_new) {
    ++next_;
    variables_.push_back(value);
  }
  return Term::variable(entry->second);
}

}  // namespace troupe::logic::native
