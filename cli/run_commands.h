#pragma once

#include "command.h"

namespace troupe::cli {

/// A whole cluster on this machine.
[[nodiscard]] Command run_command();
/// The world alone, for viewers and nodes to join.
[[nodiscard]] Command world_command();

}  // namespace troupe::cli
