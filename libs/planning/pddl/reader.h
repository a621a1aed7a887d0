#pragma once

#include <optional>

#include "base/source.h"
#include "planning/pddl/model.h"

namespace troupe::planning::pddl {

/// Reads a PDDL or HDDL domain and problem. There is no model if any diagnostic is an error.
[[nodiscard]] std::optional<Model> read_model(const Source& domain, const Source& problem,
                                              Diagnostics& diagnostics);

}  // namespace troupe::planning::pddl
