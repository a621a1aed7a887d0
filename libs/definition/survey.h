#pragma once

#include "definition/load.h"

namespace troupe::definition {

/// What checking a set of files found.
struct Survey {
  std::vector<std::string> files;  ///< The definitions that were checked, as they were given.
  Diagnostics diagnostics;
};

/// Checks any mix of scenarios, parts and folders. A folder without a `scenario.xml` stands for the
/// definitions below it. A part is checked through the given scenarios that use it, else through
/// those in its folder and the two above. A world and agents that none uses are checked together.
[[nodiscard]] Survey survey(const std::vector<std::string>& paths,
                            const std::map<std::string, std::string>& parameters = {});

}  // namespace troupe::definition
