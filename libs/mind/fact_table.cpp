#include "mind/fact_table.h"

#include <algorithm>

namespace troupe::mind {
namespace {

bool is_episode(Functor predicate) { return predicate == Functor{"recall"_s, 3}; }

bool stands_before(const DatedFact& stored, const Term& fact) {
  if (is_episode(fact.functor()) && stored.fact[1] != fact[1]) return stored.fact[1] < fact[1];
  return stored.fact < fact;
}

template <typename Tables>
auto table_of(Tables& tables, Functor predicate) {
  return std::find_if(tables.begin(), tables.end(),
                      [&](const auto& table) { return table.first == predicate; });
}

}  // namespace

bool FactTable::add(const Term& fact, Tick now) {
  if (full()) return false;
  auto table = table_of(tables_, fact.functor());
  if (table == tables_.end()) table = tables_.insert(table, {fact.functor(), {}});
  auto& facts = table->second;
  const auto place = std::lower_bound(facts.begin(), facts.end(), fact, stands_before);
  if (place != facts.end() && place->fact == fact) return false;
  facts.insert(place, {fact, now});
  ++size_;
  present_ |= interest_in(fact.functor());
  return true;
}

bool FactTable::remove(const Term& fact) {
  const DatedFact* found = find(fact);
  if (found == nullptr) return false;
  auto& facts = table_of(tables_, fact.functor())->second;
  facts.erase(facts.begin() + (found - facts.data()));
  --size_;
  return true;
}

std::span<const DatedFact> FactTable::facts_of(Functor predicate) const {
  if (!may_have(predicate)) return {};
  const auto table = table_of(tables_, predicate);
  if (table == tables_.end()) return {};
  return table->second;
}

const DatedFact* FactTable::find(const Term& fact) const {
  const auto facts = facts_of(fact.functor());
  const auto place = std::lower_bound(facts.begin(), facts.end(), fact, stands_before);
  return place != facts.end() && place->fact == fact ? &*place : nullptr;
}

bool FactTable::search(const logic::Lookup& lookup, logic::RowVisitor visit) const {
  constexpr size_t worth_searching = 8;
  const auto facts = facts_of(lookup.predicate);
  // Variables sort first, so one look tells whether any first argument could match everything.
  const bool searchable = lookup.first && facts.size() >= worth_searching &&
                          !is_episode(lookup.predicate) && !facts[0].fact[0].is_variable();
  auto each = facts.begin();
  if (searchable) {
    each = std::partition_point(facts.begin(), facts.end(), [&](const DatedFact& stored) {
      return stored.fact[0] < lookup.first;
    });
  }
  for (; each != facts.end() && (!searchable || each->fact[0] == lookup.first); ++each) {
    if (!visit(each->fact.arguments().data())) return false;
  }
  return true;
}

void FactTable::transfer(Archive& archive) {
  archive(tables_, size_);
  for (const auto& table : tables_) present_ |= interest_in(table.first);
}

std::vector<Functor> FactTable::predicates() const {
  std::vector<Functor> found;
  for (const auto& [predicate, facts] : tables_) {
    if (!facts.empty()) found.push_back(predicate);
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace troupe::mind
