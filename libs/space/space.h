#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "space/shape.h"

namespace troupe::space {

/// The caller's number for a shape. Ties between equally good answers go by handle.
using Handle = uint32_t;
constexpr Handle no_handle = UINT32_MAX;

/// Whatever is no higher than this is walked over, in metres.
constexpr double step_height = 0.1;

struct Traits {
  bool solid = false;
  bool opaque = false;
  /// A hint that the shape will move, toggle or be ignored, as a door is. It changes no answer,
  /// and saves rebuilding the cached roadmap the first time that happens.
  bool changeable = false;
};

/// The size of a body, in metres. It meets what lies between `step_height` and its height.
struct Walker {
  double radius = 0.3;
  double height = 1.8;
};

/// The points still to be walked to, at y = 0. The last is the end; the start is not among them.
using Path = std::vector<Vec3>;

/// True for the solid shapes to be treated as absent. An empty function ignores none.
using Ignored = std::function<bool(Handle)>;

/// A solid shape that a path runs into.
struct Crossing {
  Handle handle = no_handle;
  double distance = 0;  ///< How far the body can walk along the path before it touches the shape.
};

/// The shapes that blocked the last few lines of sight. Lines from one pair of eyes are mostly
/// blocked by the same few, so trying these first saves most searches. It changes no answer, and
/// must not be kept across a change of the space.
struct RecentBlockers {
  std::array<uint32_t, 3> places{};
  uint32_t count = 0;
};

class FloorPlan;

/// The shapes of a world, and the questions of sight and walking that are asked of them.
///
/// Every answer depends only on the shapes now present, never on how they got there, so a space
/// is restored by adding its shapes again, in any order. Const members are thread-safe. Those about
/// walking are not const, because they fill caches.
///
/// Only solid or opaque shapes need be added. Bodies do not belong here: see `Crowd`.
class Space {
 public:
  /// The ground is `width` (x) by `depth` (z), centred on the origin. A body's centre stays on it.
  Space(double width, double depth);
  ~Space();
  Space(Space&&) noexcept;
  Space& operator=(Space&&) noexcept;

  /// Replaces any shape that has this handle.
  void add(Handle handle, const Shape& shape, Traits traits);
  /// These do nothing for an unknown handle.
  void remove(Handle handle);
  void move(Handle handle, const Pose& pose);

  /// Null for an unknown handle; valid until the next change.
  [[nodiscard]] const Shape* find(Handle handle) const;
  /// The shapes, points aside, within `range` of `from` on the ground plane, in ascending order.
  void shapes_within(Vec3 from, double range, std::vector<Handle>& found) const;
  [[nodiscard]] bool any_opaque() const { return opaque_count_ > 0; }
  [[nodiscard]] bool any_solid() const { return solid_count_ > 0; }
  /// The nearest point that is not past the world's edge.
  [[nodiscard]] Vec3 clamped(Vec3 p) const { return raised(ground_.nearest(flat(p)), p.y); }

  /// Whether no opaque shape, other than the two named, lies between the points.
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to, Handle ignore = no_handle,
                                   Handle ignore_too = no_handle,
                                   RecentBlockers* recent = nullptr) const {
    return !any_opaque() || !opaque_between(from, to, ignore, ignore_too, recent);
  }
  /// Whether no solid shape but `ignore` lies between the points on the ground plane. What `to`
  /// itself lies on or in does not count, so a cup on a table can be reached.
  [[nodiscard]] bool nothing_solid_between(Vec3 from, Vec3 to, Handle ignore = no_handle) const {
    return !any_solid() || !solid_between(from, to, ignore);
  }

  /// A short path to `to` or, if the body does not fit there, to within `tolerance` of it.
  [[nodiscard]] std::optional<Path> find_path(Walker walker, Vec3 from, Vec3 to,
                                              double tolerance = 0, const Ignored& ignored = {});
  /// A short path to a spot within `reach` of `target` with nothing solid between. `handle` is
  /// the target's own, if it is in this space. The path is empty if `from` is such a spot.
  [[nodiscard]] std::optional<Path> find_path(Walker walker, Vec3 from, const Shape& target,
                                              Handle handle, double reach,
                                              const Ignored& ignored = {});
  /// Whether the legs between the path's points are free. The leg up to its first is `follow`'s.
  [[nodiscard]] bool is_clear(Walker walker, std::span<const Vec3> path,
                              const Ignored& ignored = {});
  /// Call before each step. Drops the points that the body no longer needs, and mends the first leg
  /// if the body was jostled off it or it is newly blocked. False if a new path is needed.
  [[nodiscard]] bool follow(Walker walker, Vec3 position, Path& path, const Ignored& ignored = {});
  /// The solid shapes that a path runs into, nearest first: those ignored in finding it.
  [[nodiscard]] std::vector<Crossing> crossings(Walker walker, Vec3 from,
                                                std::span<const Vec3> path);

  /// Whether a body fits at `p`, which is on the ground and clear of everything solid.
  [[nodiscard]] bool is_free(Walker walker, Vec3 p);
  /// Whether a straight step would meet something solid or pass the world's edge.
  [[nodiscard]] bool is_blocked(Walker walker, Vec3 from, Vec3 to);
  /// `p` if the body fits there, or if it fits nowhere; otherwise a nearby spot where it does.
  [[nodiscard]] Vec3 eased_out(Walker walker, Vec3 p);

  /// A seeded spot where the body fits, at y = 0; nothing if 200 draws find none.
  [[nodiscard]] std::optional<Vec3> free_spot(Walker walker, Random& random);
  [[nodiscard]] std::optional<Vec3> free_spot_near(Walker walker, Vec3 centre, double range,
                                                   Random& random);
  [[nodiscard]] std::optional<Vec3> free_spot_in(Walker walker, const Shape& area, Random& random);

  /// What a body of this height can bump into. Valid until the next call that is not const.
  [[nodiscard]] const FloorPlan& floor_plan(double height);

 private:
  struct Contents;

  [[nodiscard]] bool opaque_between(Vec3 from, Vec3 to, Handle ignore, Handle ignore_too,
                                    RecentBlockers* recent) const;
  [[nodiscard]] bool solid_between(Vec3 from, Vec3 to, Handle ignore) const;
  void change(Handle handle, const Shape* shape, Traits traits);

  Rect ground_;
  size_t opaque_count_ = 0;
  size_t solid_count_ = 0;
  std::unique_ptr<Contents> contents_;
};

/// Where a body is after walking `distance` along the path, whose passed points are dropped. It
/// heeds nothing, and so suits bodies that are not solid.
[[nodiscard]] Vec3 advance(Vec3 position, Path& path, double distance);

}  // namespace troupe::space
