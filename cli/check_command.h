#pragma once

#include "command.h"

namespace troupe::cli {

/// `troupe check`: all errors and warnings of some definitions, without running them.
Command check_command();

}  // namespace troupe::cli
