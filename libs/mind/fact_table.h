#pragma once

#include <span>
#include <vector>

#include "mind/surroundings.h"

namespace troupe::mind {

/// Ordinary beliefs, by predicate. Each predicate's facts are in the standard order of terms,
/// except that episodes (recall/3) are oldest first.
class FactTable {
 public:
  static constexpr size_t limit = 100'000;

  /// False if it is there already, or the table is full.
  bool add(const Term& fact, Tick now);
  /// Removes exactly this fact; false if it is not there.
  bool remove(const Term& fact);

  [[nodiscard]] bool each(const logic::Lookup& lookup, logic::RowVisitor visit) const {
    return !may_have(lookup.predicate) || search(lookup, visit);
  }
  [[nodiscard]] std::span<const DatedFact> facts_of(Functor predicate) const;
  /// False only if it never had a fact of this predicate. It touches no memory but the table's own.
  [[nodiscard]] bool may_have(Functor predicate) const {
    return (present_ & interest_in(predicate)) != 0;
  }
  [[nodiscard]] const DatedFact* find(const Term& fact) const;
  [[nodiscard]] std::vector<Functor> predicates() const;
  [[nodiscard]] bool full() const { return size_ >= limit; }

  void transfer(Archive& archive);

 private:
  [[nodiscard]] bool search(const logic::Lookup& lookup, logic::RowVisitor visit) const;

  Interest present_ = 0;
  std::vector<std::pair<Functor, std::vector<DatedFact>>> tables_;
  size_t size_ = 0;
};

}  // namespace troupe::mind
