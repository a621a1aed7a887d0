#pragma once

#include "command.h"

namespace troupe::cli {

// Commands that look into a running cluster and change nothing.
[[nodiscard]] Command ps_command();
[[nodiscard]] Command ask_command();
[[nodiscard]] Command why_command();

}  // namespace troupe::cli
