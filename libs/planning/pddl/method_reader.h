#pragma once

#include "planning/pddl/names.h"

namespace troupe::planning::pddl {

/// Reads `(:method NAME ...)`, whose name has been checked to be there.
[[nodiscard]] Method read_method(File& file, Names& names, const Form& section);

/// Reads the `(:htn ...)` of a problem.
[[nodiscard]] Method read_network(File& file, Names& names, const Form& section);

}  // namespace troupe::planning::pddl
