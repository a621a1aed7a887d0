#pragma once

#include <map>
#include <string>
#include <string_view>

namespace troupe::definition {

/// The files of a small scenario to start from, by name: `scenario.xml` and the schema it names.
[[nodiscard]] std::map<std::string, std::string> starter_files(std::string_view scenario_name);

}  // namespace troupe::definition
