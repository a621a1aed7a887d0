#pragma once

#include <map>
#include <string>
#include <string_view>

// The ready-made definitions of this folder, which are compiled into every program.
namespace troupe::definition {

/// The text of each, by the name that includes it, such as `troupe:occ`.
using Library = std::map<std::string, std::string_view>;

[[nodiscard]] const Library& standard_library();

[[nodiscard]] inline bool names_library(std::string_view path) {
  return path.starts_with("troupe:");
}

}  // namespace troupe::definition
