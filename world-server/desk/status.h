#pragma once

#include "run/run.h"

namespace troupe::world {

/// All that the run and the roster can say of themselves.
[[nodiscard]] v1::Status describe_run(const Settings& settings, const Run& run,
                                      const Roster& roster, const v1::Request::Status& request);

}  // namespace troupe::world
