#pragma once

#include "command.h"

namespace troupe::cli {

[[nodiscard]] Command test_command();

}  // namespace troupe::cli
