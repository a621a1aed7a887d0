#pragma once

#include <pugixml.hpp>

// Names of elements and attributes are read in any letter case, as X3D inside a web page has them.
namespace troupe::models {

/// Gives a node that the reader knows, and its DEF and USE, the standard's letter case.
void respell(pugi::xml_node node);

}  // namespace troupe::models
