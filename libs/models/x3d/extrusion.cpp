#include <algorithm>

#include "base/angles.h"
#include "models/transform.h"
#include "models/x3d/geometry.h"

namespace troupe::models {
namespace {

/// The plane of the cross-section at a point of the spine: y runs along it, z across its bend.
struct SpineFrame {
  Vec3 y;
  Vec3 z;
};

/// Gives each vector without a direction that of the one before it, or of the first that has one.
void fill_gaps(std::vector<SpineFrame>& frames, Vec3 SpineFrame::*axis, Vec3 otherwise) {
  const auto first = std::find_if(frames.begin(), frames.end(),
                                  [&](const SpineFrame& frame) { return frame.*axis != Vec3{}; });
  Vec3 last = first == frames.end() ? otherwise : (*first).*axis;
  for (SpineFrame& frame : frames) {
    if (frame.*axis == Vec3{}) frame.*axis = last;
    last = frame.*axis;
  }
}

/// The frames as the X3D standard defines them. Points that coincide share one.
std::vector<SpineFrame> frames_along(const std::vector<Vec3>& spine) {
  std::vector<Vec3> points = spine;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  const size_t last = points.size() - 1;
  const bool closed = last > 1 && points.front() == points.back();

  std::vector<SpineFrame> frames;
  for (size_t i = 0; i <= last; ++i) {
    const Vec3 before = points[i > 0 ? i - 1 : closed ? last - 1 : 0];
    const Vec3 after = points[i < last ? i + 1 : closed ? 1 : last];
    const Vec3 bend = cross(unit(after - points[i]), unit(before - points[i]));
    frames.push_back({unit(after - before), length(bend) < 1e-6 ? Vec3{} : unit(bend)});
  }
  fill_gaps(frames, &SpineFrame::y, {0, 1, 0});
  // A straight spine has no bend to go by, so the upright frame is tipped over onto it.
  const Vec3 along = frames[0].y;
  const Rotation tipping{unit(cross({0, 1, 0}, along), {1, 0, 0}),
                         heading_degrees(along.y, ground_distance(along, {})) / degrees_per_radian};
  fill_gaps(frames, &SpineFrame::z, rotated({0, 0, 1}, tipping));
  for (size_t i = 1; i <= last; ++i) {
    if (dot(frames[i].z, frames[i - 1].z) < 0) frames[i].z = frames[i].z * -1;
  }

  std::vector<SpineFrame> shared;
  for (size_t i = 0, frame = 0; i < spine.size(); ++i) {
    if (i > 0 && spine[i] != spine[i - 1]) ++frame;
    shared.push_back(frames[frame]);
  }
  return shared;
}

template <typename Value>
std::vector<Value> or_else(std::vector<Value> given, std::vector<Value> otherwise) {
  return given.empty() ? std::move(otherwise) : std::move(given);
}

}  // namespace

std::optional<Surface> extrusion_surface(const Element& element) {
  if (element.kind() != "Extrusion") return std::nullopt;
  const auto section =
      or_else(element.numbers("crossSection", 2), {1, 1, 1, -1, -1, -1, -1, 1, 1, 1});
  const auto spine = or_else(element.vectors("spine"), {{0, 0, 0}, {0, 1, 0}});
  const auto scales = or_else(element.numbers("scale", 2), {1, 1});
  const auto orientations = or_else(element.rotations("orientation"), {Rotation{}});
  const auto rings = static_cast<int>(spine.size());
  const auto around = static_cast<int>(section.size() / 2);
  Loading::expect_triangles(2.0 * rings * around);

  Surface surface{.crease_angle = element.angle("creaseAngle"),
                  .counter_clockwise = element.flag("ccw", true),
                  .double_sided = !element.flag("solid", true)};
  const std::vector<SpineFrame> frames = frames_along(spine);
  for (size_t ring = 0; ring < spine.size(); ++ring) {
    const size_t scale = std::min(2 * ring, scales.size() - 2);
    const Rotation& orientation = orientations[std::min(ring, orientations.size() - 1)];
    const auto [y, z] = frames[ring];
    for (size_t i = 0; i < section.size(); i += 2) {
      const Vec3 p =
          rotated({section[i] * scales[scale], 0, section[i + 1] * scales[scale + 1]}, orientation);
      surface.points.push_back(spine[ring] + unit(cross(y, z)) * p.x + y * p.y + z * p.z);
    }
  }

  // Where the section or the spine closes, its ends share points, so that no seam shows.
  const bool closed_section = section[0] == section.end()[-2] && section[1] == section.back();
  const bool closed_spine = std::equal(surface.points.begin(), surface.points.begin() + around,
                                       surface.points.end() - around);
  const auto point = [&](int ring, int i) {
    return (closed_spine && ring == rings - 1 ? 0 : ring) * around +
           (closed_section && i == around - 1 ? 0 : i);
  };
  for (int ring = 1; ring < rings; ++ring) {
    for (int i = 1; i < around; ++i) {
      surface.add_face(
          {point(ring - 1, i - 1), point(ring - 1, i), point(ring, i), point(ring, i - 1)});
    }
  }
  if (element.flag("beginCap", true)) {
    for (int i = around - 1; i >= 0; --i) surface.corners.push_back({point(0, i)});
    surface.end_face();
  }
  if (element.flag("endCap", true)) {
    for (int i = 0; i < around; ++i) surface.corners.push_back({point(rings - 1, i)});
    surface.end_face();
  }
  return surface;
}

}  // namespace troupe::models
