#pragma once

#include "logic/program.h"

namespace troupe::logic::prolog {

/// Visits the solutions that SWI-Prolog finds, but for the first `skipped`, which have been given
/// already. It starts SWI-Prolog if need be.
[[nodiscard]] Outcome solve(const Question& question, SolutionVisitor visit, size_t skipped);

}  // namespace troupe::logic::prolog
