#include "viewpoint.h"

#include <numbers>

namespace troupe::devices {
namespace {

/// Nearer the horizon, a pixel is a great stretch of ground.
constexpr double least_dip = 0.05;

Vec3 crossed(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vec3 unit(Vec3 direction) { return direction * (1 / length(direction)); }

double heading_along(Vec3 way) { return std::atan2(way.z, way.x) * 180 / std::numbers::pi; }

Viewpoint squared(Vec3 eye, Vec3 ahead, Vec3 roughly_right) {
  const Vec3 down = unit(crossed(ahead, roughly_right));
  return {eye, crossed(down, unit(ahead)), down, unit(ahead)};
}

}  // namespace

Viewpoint Viewpoint::looking(Vec3 eye, Vec3 target) {
  const Vec3 ahead = target - eye;
  const Vec3 right = crossed(ahead, {0, 1, 0});
  return squared(eye, ahead, length(right) > 1e-9 ? right : Vec3{1, 0, 0});
}

Viewpoint Viewpoint::over(const Sighting& anchor, double side) {
  const Vec3 x = anchor.right;
  const Vec3 y = crossed(anchor.right, anchor.up);
  const Vec3 z = anchor.up * -1;
  Viewpoint viewpoint{.right = {x.x, y.x, z.x}, .down = {x.y, y.y, z.y}, .ahead = {x.z, y.z, z.z}};
  viewpoint.eye = viewpoint.turned(anchor.centre) * -side;
  return viewpoint;
}

Viewpoint Viewpoint::eased_toward(const Viewpoint& other, double share) const {
  // Between very different views there may be no view at all.
  if (dot(ahead, other.ahead) < 0.9 || dot(right, other.right) < 0.9) return other;
  const auto between = [share](Vec3 from, Vec3 to) { return from + (to - from) * share; };
  return squared(between(eye, other.eye), between(ahead, other.ahead), between(right, other.right));
}

Pose Viewpoint::in_space(const Sighting& tag, double side) const {
  const Vec3 top = turned(tag.up);
  const Vec3 face = turned(crossed(tag.right, tag.up));
  // A tag that lies down points with its top, and one that stands up with its face.
  return {eye + turned(tag.centre) * side, heading_along(std::abs(top.y) < 0.8 ? top : face)};
}

std::optional<Pose> Viewpoint::on_ground(const Sighting& tag) const {
  const Vec3 to_centre = unit(turned(tag.centre));
  const Vec3 to_top = unit(turned(tag.centre + tag.up * 0.5));
  if (eye.y <= 0 || to_centre.y > -least_dip || to_top.y > -least_dip) return std::nullopt;
  const Vec3 centre = eye - to_centre * (eye.y / to_centre.y);
  const Vec3 top = eye - to_top * (eye.y / to_top.y);
  return Pose{{centre.x, 0, centre.z}, heading_along(top - centre)};
}

}  // namespace troupe::devices
