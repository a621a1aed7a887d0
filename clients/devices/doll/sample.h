#pragma once

#include <optional>
#include <string_view>

#include "base/vec3.h"

namespace troupe::devices {

/// The first line of a recording, and of each batch from a phone.
constexpr std::string_view doll_header = "troupe-doll 1";

/// One reading of the doll's sensors.
struct Sample {
  double time = 0;  ///< Seconds, from any start.
  /// In m/s², with gravity: x across the doll, y up its spine, z out of its chest. Upright and at
  /// rest it reads 0, 9.8, 0.
  Vec3 acceleration;
  double left_arm = 0;  ///< 0 hanging, 0.5 held out, 1 raised.
  double right_arm = 0;
  bool eyes_covered = false;
};

/// Reads `time x y z left_arm right_arm eyes`, separated by spaces or commas. Nothing if the line
/// is not that, or a value is out of range.
[[nodiscard]] std::optional<Sample> read_sample(std::string_view line);

}  // namespace troupe::devices
