#pragma once

#include "command.h"

namespace troupe::cli {

/// Prints a shell script that completes the names and flags of `commands`.
[[nodiscard]] Command completion_command(const std::vector<Command>& commands);

}  // namespace troupe::cli
