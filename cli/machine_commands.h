#pragma once

#include "command.h"

namespace troupe::cli {

// The parts of a cluster that join a world.
[[nodiscard]] Command viewer_command();
[[nodiscard]] Command node_command();

}  // namespace troupe::cli
