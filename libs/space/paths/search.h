#pragma once

#include <optional>

#include "space/paths/destination.h"
#include "space/paths/roadmap.h"

namespace troupe::space {

/// The straight walk, or else a short detour if few obstacles are about. It needs no roadmap, so
/// going round the furniture costs the same in a world of any size. The body must fit at `from`.
[[nodiscard]] std::optional<Path> find_short_path(const Clearance& clearance, Vec2 from,
                                                  const Destination& destination);

/// A path over all corners, close to the shortest.
[[nodiscard]] std::optional<Path> find_any_path(const Clearance& clearance, Vec2 from,
                                                const Destination& destination, Roadmap& roadmap);

}  // namespace troupe::space
