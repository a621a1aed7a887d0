#pragma once

#include <optional>

#include "detector.h"

namespace troupe::devices {

/// A place in the world, and a heading in degrees.
struct Pose {
  Vec3 place;
  double heading = 0;
};

/// Where the camera is in the world, and its axes there.
struct Viewpoint {
  Vec3 eye;
  Vec3 right;
  Vec3 down;
  Vec3 ahead;

  /// Held level.
  static Viewpoint looking(Vec3 eye, Vec3 target);
  /// From a tag that lies face up at the origin, with its top toward -z. `side` is its size in
  /// the world.
  static Viewpoint over(const Sighting& anchor, double side);

  /// Part of the way to `other`.
  [[nodiscard]] Viewpoint eased_toward(const Viewpoint& other, double share) const;

  /// Where a tag is that measures `side` in the world.
  [[nodiscard]] Pose in_space(const Sighting& tag, double side) const;
  /// The spot of ground that the tag covers in the picture, if it is below the horizon. This does
  /// not depend on its distance, which is what a camera measures worst.
  [[nodiscard]] std::optional<Pose> on_ground(const Sighting& tag) const;

  /// A direction in the camera's frame, as one in the world.
  [[nodiscard]] Vec3 turned(Vec3 seen) const {
    return right * seen.x + down * seen.y + ahead * seen.z;
  }
};

}  // namespace troupe::devices
