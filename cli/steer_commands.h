#pragma once

#include "command.h"

namespace troupe::cli {

// Commands that change a running cluster.
[[nodiscard]] Command do_command();
[[nodiscard]] Command reload_command();
[[nodiscard]] Command pause_command();
[[nodiscard]] Command step_command();
[[nodiscard]] Command resume_command();
[[nodiscard]] Command save_command();
[[nodiscard]] Command stop_command();
[[nodiscard]] Command attach_command();
[[nodiscard]] Command detach_command();
[[nodiscard]] Command move_command();

}  // namespace troupe::cli
