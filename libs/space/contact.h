#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "space/shape.h"

namespace troupe::space {

/// A shape at the end of a tick, and the straight move that brought it there. Turning is not swept.
struct Sweep {
  const Shape* shape = nullptr;
  Vec3 moved;  ///< Zero for one that stood, or was put there in a jump.
};

/// Whether the two came within `margin` metres of each other at some moment of the tick.
[[nodiscard]] bool touched(const Sweep& a, const Sweep& b, double margin = 0);

/// Every pair that `touched`, as indices into `sweeps`, the lesser first, in ascending order.
[[nodiscard]] std::vector<std::pair<uint32_t, uint32_t>> contacts(std::span<const Sweep> sweeps,
                                                                  double margin = 0);

}  // namespace troupe::space
