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

  [[nodiscard]] bool each(const logic::Lookup& lookup, logic::RowVisitor visit) const;
  [[nodiscard]] std::span<const DatedFact> facts_of(Functor predicate) const;
  [[nodiscard]] const DatedFact* find(const Term& fact) const;
  [[nodiscard]] std::vector<Functor> predicates() const;
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ >= limit; }

  void transfer(Archive& archive) { archive(tables_, size_); }

 private:
  std::vector<std::pair<Functor, std::vector<DatedFact>>> tables_;
  size_t size_ = 0;
};

}  // namespace troupe::mind
