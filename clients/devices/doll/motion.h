#pragma once

#include <deque>

#include "sample.h"

namespace troupe::devices {

/// To and fro along one axis.
struct Swing {
  double intensity = 0;  ///< The standard deviation of acceleration.
  int reversals = 0;
};

/// What the doll did over about a second. A lean is in degrees, and forward is positive.
struct Motion {
  Swing across;
  Swing upward;
  Swing forward;
  double first_lean = 0;
  double last_lean = 0;
  double backward_jerk = 0;  ///< The strongest acceleration toward its back, from how it began.
  double left_arm = 0;  ///< Toward the end, since a gesture may have begun only part of the way in.
  double right_arm = 0;
  double eyes_covered = 0;  ///< A share of the time.
};

/// `samples` must not be empty.
[[nodiscard]] Motion motion_of(const std::deque<Sample>& samples);

}  // namespace troupe::devices
