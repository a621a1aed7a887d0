#pragma once

#include "base/function_ref.h"
#include "definition/reading/passages.h"

namespace troupe::definition {

/// A term together with where it was written. A default was written nowhere.
struct Phrase {
  Term term;
  const logic::Span* span = nullptr;
  const Passage* passage = nullptr;

  Phrase operator[](size_t index) const;
  /// The members of a comma sequence, without `true`.
  [[nodiscard]] std::vector<Phrase> conjuncts() const;
  /// Visits itself and all inside it, in the order of the text.
  void each_part(FunctionRef<void(const Phrase&)> visit) const;

  [[nodiscard]] std::string name() const { return std::string(term.name().name()); }
  [[nodiscard]] Spot spot() const;
  /// How much of it a message underlines: the name of `name(...)`, otherwise all.
  [[nodiscard]] size_t length() const;
};

[[nodiscard]] Phrase phrase_of(const Passages& passages, const Text& text);
/// The whole clause: its head, or `Head :- Body`.
[[nodiscard]] Phrase phrase_of(const Passages& passages, const logic::Clause& clause);

}  // namespace troupe::definition
