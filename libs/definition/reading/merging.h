#pragma once

#include "definition/markup/node.h"

namespace troupe::definition {

/// Lays `upper` over `lower`: attributes override, entries add, and an entry takes the place of
/// those in `lower` that have its name.
void lay_over(Node& lower, Node upper);

/// Makes one element of the children that combine, such as two `<Action>`s, all the way down.
void combine_children(Node& node, Report& report);

/// What an entry is replaced by, such as `goal patrol`; empty if it has no name.
[[nodiscard]] std::string entry_key(const Node& node);

}  // namespace troupe::definition
