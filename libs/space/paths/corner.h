#pragma once

#include <array>
#include <vector>

#include "space/floor_plan.h"

namespace troupe::space {

/// A place where a shortest path can bend: just outside the arc on which a body rounds a vertex of
/// an obstacle. There is one for each 45 degrees of that arc.
struct Corner {
  /// Handle, piece and number: an order that does not depend on history.
  using Key = std::array<uint32_t, 3>;

  Vec2 position;
  Vec2 outward;       ///< The middle of its arc.
  double spread = 0;  ///< The squared sine of half its arc.
  double slack = 0;   ///< How far a body may be inside the polygon that the corners form.
  Vec2 vertex;
  std::array<Vec2, 2> ends;  ///< The directions that bound its arc.
  Key key{};

  /// Whether a line through it in this direction grazes the obstacle. No other is worth walking.
  [[nodiscard]] bool grazed(Vec2 along) const {
    const double inward = std::abs(dot(along, outward)) - slack;
    return inward <= 0 || inward * inward <= spread * dot(along, along);
  }
  /// Whether a body fits there, and the arc is not sunk in other obstacles, as along a tiled wall.
  [[nodiscard]] bool usable(const Clearance& clearance) const;
};

inline bool worth_joining(const Corner& a, const Corner& b) {
  const Vec2 along = b.position - a.position;
  return a.grazed(along) && b.grazed(along);
}

void add_corners(const Obstacle& obstacle, double radius, std::vector<Corner>& corners);

}  // namespace troupe::space
