#include "space/paths/corner.h"

namespace troupe::space {
namespace {

/// How far paths keep from obstacles, beyond the body's radius, in metres.
constexpr double berth = 0.01;

/// Adds the corners for an arc, halving it until each part is 45 degrees or less.
void add_arc(Corner corner, double radius, std::vector<Corner>& corners) {
  const auto [first, last] = corner.ends;
  const Vec2 middle =
      dot(first, last) < 0 ? unit(turned(first - last, {0, 1})) : unit(first + last);
  if (dot(first, last) < 0.7) {
    corner.ends = {first, middle};
    add_arc(corner, radius, corners);
    corner.ends = {middle, last};
    add_arc(corner, radius, corners);
    return;
  }
  const double distance = (radius + berth) / dot(first, middle);
  corner.position = corner.vertex + middle * distance;
  corner.outward = middle;
  corner.spread = cross(first, middle) * cross(first, middle);
  corner.slack = 0.09 * radius + 2 * berth;
  corners.push_back(corner);
}

}  // namespace

bool Corner::usable(const Clearance& clearance) const {
  if (!clearance.fits(position)) return false;
  // The very ends of the arc are in the open even where the next tile of a flat wall begins.
  const auto open = [&](Vec2 direction) {
    return clearance.spares(vertex + direction * (clearance.radius() + berth), berth - 1e-9);
  };
  return open(outward) || open(unit(ends[0] + outward * 0.01)) ||
         open(unit(ends[1] + outward * 0.01));
}

void add_corners(const Obstacle& obstacle, double radius, std::vector<Corner>& corners) {
  const Outline& outline = obstacle.outline;
  const size_t first = corners.size();
  const auto normal = [&](size_t edge) {
    const Vec2 along = outline[(edge + 1) % outline.size()] - outline[edge % outline.size()];
    return turned(unit(along), {0, -1});
  };
  if (outline.size() == 1) {
    add_arc({.vertex = outline[0], .ends = {{{1, 0}, {-1, 0}}}}, radius, corners);
    add_arc({.vertex = outline[0], .ends = {{{-1, 0}, {1, 0}}}}, radius, corners);
  } else {
    for (size_t i = 0; i < outline.size(); ++i) {
      add_arc({.vertex = outline[i], .ends = {normal(i + outline.size() - 1), normal(i)}}, radius,
              corners);
    }
  }
  for (size_t i = first; i < corners.size(); ++i) {
    corners[i].key = {obstacle.handle, obstacle.piece, static_cast<uint32_t>(i - first)};
  }
}

}  // namespace troupe::space
