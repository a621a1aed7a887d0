#pragma once

#include <ostream>
#include <string>

#include "troupe/control.pb.h"

// What `troupe ps` prints.
namespace troupe::cli {

/// Of a crowd it lists only the first agents, unless `every_agent`.
void print_roll_call(const v1::Status& status, bool every_agent, std::ostream& out);
[[nodiscard]] std::string status_as_json(const v1::Status& status);

}  // namespace troupe::cli
