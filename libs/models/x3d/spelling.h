#pragma once

#include <pugixml.hpp>
#include <string_view>

// Names of elements and attributes are read in any letter case, as X3D inside a web page has them.
namespace troupe::models {

[[nodiscard]] bool is_same_name(std::string_view a, std::string_view b);

/// Gives a node that the reader knows, and its DEF and USE, the standard's letter case.
void respell(pugi::xml_node node);

}  // namespace troupe::models
