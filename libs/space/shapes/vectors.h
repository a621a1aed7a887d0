#pragma once

#include <array>

#include "space/shape.h"

namespace troupe::space {

constexpr std::array<double Vec3::*, 3> coordinates{&Vec3::x, &Vec3::y, &Vec3::z};

constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Bounds grown(const Bounds& bounds, double by) {
  return {bounds.low - Vec3{by, by, by}, bounds.high + Vec3{by, by, by}};
}

inline std::array<Vec3, 8> corners_of(const Bounds& box) {
  std::array<Vec3, 8> corners;
  for (size_t i = 0; i < corners.size(); ++i) {
    corners[i] = {(i & 1 ? box.high : box.low).x, (i & 2 ? box.high : box.low).y,
                  (i & 4 ? box.high : box.low).z};
  }
  return corners;
}

/// The box of that size which stands on the origin.
inline Bounds standing_box(Vec3 size) {
  return {{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}};
}

/// The part of a segment that is left as it is cut down, from 0 at its start to 1 at its end.
struct Stretch {
  double enter = 0;
  double leave = 1;

  /// Keeps the part where a coordinate going from `from` to `to` is in [low, high]. False if none.
  bool keep(double from, double to, double low, double high) {
    if (from == to) return low <= from && from <= high;
    const double a = (low - from) / (to - from);
    const double b = (high - from) / (to - from);
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
    return enter <= leave;
  }
};

inline bool segment_meets_box(Vec3 from, Vec3 to, const Bounds& box) {
  Stretch stretch;
  return stretch.keep(from.x, to.x, box.low.x, box.high.x) &&
         stretch.keep(from.z, to.z, box.low.z, box.high.z) &&
         stretch.keep(from.y, to.y, box.low.y, box.high.y);
}

/// Sixteen directions evenly round the compass, without the maths library, whose rounding varies.
inline std::array<Vec2, 16> compass() {
  std::array<Vec2, 16> directions{{{1, 0},
                                   {0.9238795325, 0.3826834324},
                                   {0.7071067812, 0.7071067812},
                                   {0.3826834324, 0.9238795325}}};
  for (size_t i = 4; i < directions.size(); ++i) directions[i] = turned(directions[i - 4], {0, 1});
  return directions;
}

}  // namespace troupe::space
