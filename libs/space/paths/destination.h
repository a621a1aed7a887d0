#pragma once

#include <vector>

#include "space/floor_plan.h"

namespace troupe::space {

/// Where a path may end: within `reach` of a shape, with nothing solid between.
struct Destination {
  const Shape& target;
  Handle handle = no_handle;
  double reach = 0;
  const FloorPlan& partitions;  ///< What counts as being between.

  /// Never more than the walk that is left.
  [[nodiscard]] double least_distance(Vec2 from) const {
    return std::max(0.0, target.bounds().ground().distance(from) - reach);
  }
  [[nodiscard]] bool reached(Vec2 p) const;
  /// Where a walk straight at the target comes into reach.
  [[nodiscard]] Vec2 approach(Vec2 from) const;
  /// A few places round the target at which a path can end, for when it cannot be walked straight
  /// at, as with a cup at the far end of a table. None if it is out of reach on all sides.
  [[nodiscard]] std::vector<Vec2> standing_places(const Clearance& clearance) const;
};

}  // namespace troupe::space
