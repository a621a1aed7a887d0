#pragma once

#include "command.h"

namespace troupe::cli {

/// `troupe replay`: plays a recording to the terminal, the stage and other clients.
Command replay_command();

}  // namespace troupe::cli
