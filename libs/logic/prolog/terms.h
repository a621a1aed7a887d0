#pragma once

#include <SWI-Prolog.h>

#include <optional>
#include <string>

#include "logic/bindings.h"

/// Conversion between our terms and SWI-Prolog's.
namespace troupe::logic::prolog {

/// Unifies `target` with `term`, whose variables are new. False also if the stacks are full.
[[nodiscard]] bool unify_with(term_t target, const Term& term);

/// Reads terms that share their variables. While it lives, those are bound to their numbers.
class TermReader {
 public:
  /// What becomes of an integer of more than 64 bits.
  enum class Large : uint8_t { refused, as_float };

  explicit TermReader(Large large) : large_(large), frame_(PL_open_foreign_frame()) {}
  ~TermReader() { PL_discard_foreign_frame(frame_); }
  TermReader(const TermReader&) = delete;
  TermReader& operator=(const TermReader&) = delete;

  /// No term if it is too large, too deep, cyclic or of a kind that we do not have.
  Term read(term_t term) { return read(term, 0); }
  /// The values of a list of variables, as a solution holds them.
  std::optional<Bindings> read_solution(term_t variables);
  /// How many subterms it has read.
  [[nodiscard]] uint32_t size() const { return size_; }

 private:
  Term read(term_t term, uint32_t depth);
  Term read_compound(term_t term, Functor functor, uint32_t depth);
  Term read_simple(term_t term);
  Term number_variable(term_t variable, uint32_t number);

  Large large_;
  fid_t frame_;
  uint32_t next_variable_ = 0;
  uint32_t size_ = 0;
};

/// Of an atom or compound.
[[nodiscard]] std::optional<Functor> functor_of(term_t term);

}  // namespace troupe::logic::prolog
