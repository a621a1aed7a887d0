#pragma once

#include "command.h"

namespace troupe::cli {

[[nodiscard]] Command keygen_command();

}  // namespace troupe::cli
