#include "logic/prolog/evaluator.h"

namespace troupe::logic::prolog {

Outcome solve(const Question& /*question*/, SolutionVisitor /*visit*/, size_t skipped) {
  return {skipped > 0, Outcome::Fault::thrown, "it needs SWI-Prolog, which is not linked"};
}

}  // namespace troupe::logic::prolog
