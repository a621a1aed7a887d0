#pragma once

#include "command.h"

namespace troupe::cli {

/// `troupe sweep`: parameters by seeds, to a CSV file, an SVG plot and a table.
Command sweep_command();

}  // namespace troupe::cli
