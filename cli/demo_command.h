#pragma once

#include "command.h"

namespace troupe::cli {

/// Lists the scenarios that come with Troupe, or runs one with its stage.
[[nodiscard]] Command demo_command();

}  // namespace troupe::cli
