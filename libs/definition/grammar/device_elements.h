#pragma once

#include "definition/grammar/grammar.h"

namespace troupe::definition {

/// `<devices>` and all that it holds.
[[nodiscard]] std::vector<ElementKind> device_kinds();

}  // namespace troupe::definition
