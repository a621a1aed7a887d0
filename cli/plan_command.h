#pragma once

#include "command.h"

namespace troupe::cli {

/// `troupe plan`: PDDL or HDDL in, a plan in the competition's format out.
Command plan_command();

}  // namespace troupe::cli
