#include "space/shapes/convex.h"

#include "space/shapes/vectors.h"

namespace troupe::space {
namespace {

/// Up to four points, and the point between them that is nearest to the origin.
struct Simplex {
  std::array<Vec3, 4> points;
  size_t count = 0;
  Vec3 nearest;
};

/// Finds the origin's projection on the simplex's span. False if that falls outside the simplex.
bool project_origin(Simplex& simplex) {
  const auto& [a, b, c, d] = simplex.points;
  simplex.nearest = a;
  if (simplex.count == 1) return true;
  if (simplex.count == 2) {
    const double t = -dot(a, b - a) / dot(b - a, b - a);
    simplex.nearest = a + (b - a) * t;
    return t >= 0 && t <= 1;
  }
  const Vec3 normal = cross(b - a, c - a);
  if (simplex.count == 3) {
    if (dot(normal, normal) < 1e-24) return false;
    simplex.nearest = normal * (dot(normal, a) / dot(normal, normal));
    return dot(normal, cross(a, b)) >= 0 && dot(normal, cross(b, c)) >= 0 &&
           dot(normal, cross(c, a)) >= 0;
  }
  const double volume = dot(normal, d - a);
  simplex.nearest = {};
  return std::abs(volume) > 1e-12 && dot(b, cross(c, d)) * volume >= 0 &&
         dot(a, cross(d, c)) * volume >= 0 && dot(a, cross(b, d)) * volume >= 0 &&
         dot(a, cross(c, b)) * volume >= 0;
}

/// The face nearest to the origin, of those that `added` forms with the simplex.
Simplex nearest_face(const Simplex& simplex, Vec3 added) {
  Simplex best{{added}, 1, added};
  for (size_t subset = 1; subset < (size_t{1} << simplex.count); ++subset) {
    Simplex face{{added}, 1, {}};
    for (size_t i = 0; i < simplex.count; ++i) {
      if ((subset >> i & 1) != 0) face.points[face.count++] = simplex.points[i];
    }
    if (project_origin(face) && length(face.nearest) < length(best.nearest)) best = face;
  }
  return best;
}

}  // namespace

bool reaches_origin(Convex farthest, double margin) {
  constexpr int most_rounds = 48;
  margin += 1e-6;
  Simplex simplex = nearest_face({}, farthest({1, 0, 0}));
  for (int round = 0; round < most_rounds; ++round) {
    const double distance = length(simplex.nearest);
    if (distance <= margin) return true;
    const Vec3 added = farthest(simplex.nearest * -1);
    if (dot(added, simplex.nearest) > margin * distance) return false;
    simplex = nearest_face(simplex, added);
  }
  return length(simplex.nearest) <= margin + 1e-4;
}

}  // namespace troupe::space
