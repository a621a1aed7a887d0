#pragma once

#include <exception>

#include "logic/program.h"

namespace troupe::logic::prolog {

/// What the prelude's foreign predicates work on. While it lives, it is the calling thread's.
struct Evaluation {
  Evaluation(const Question& asked, SolutionVisitor visitor, size_t to_skip);
  ~Evaluation();
  Evaluation(const Evaluation&) = delete;
  Evaluation& operator=(const Evaluation&) = delete;

  const Question& question;
  SolutionVisitor visit;
  size_t skipped;
  size_t solutions = 0;
  uint64_t draws = 0;
  /// For work that inferences do not count, in cells of terms.
  int64_t cells_left = 8 * inference_budget;
  /// Thrown by the visitor or the facts, and kept until Prolog has unwound.
  std::exception_ptr failure;
  Evaluation* outer;
};

/// To be called before SWI-Prolog starts.
void register_foreign_predicates();

}  // namespace troupe::logic::prolog
