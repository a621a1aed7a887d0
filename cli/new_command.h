#pragma once

#include "command.h"

namespace troupe::cli {

/// `troupe new`: a folder with a small scenario that runs and passes its own test.
Command new_command();

}  // namespace troupe::cli
