#pragma once

#include <limits>

namespace troupe::logic {

/// How far an evaluation was from going otherwise. In `hunger(H), H > 50` or `distance(T, D), D <
/// 1` a number is only compared, so the solutions stand until it may have crossed its threshold.
struct Leeway {
  double metres = 0;   ///< Every distance may change by less than this.
  double seconds = 0;  ///< Gauges and the clock may run on for less than this.

  static constexpr Leeway unlimited() {
    return {std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  }
};

}  // namespace troupe::logic
