#pragma once

#include <vector>

#include "space/shape.h"

namespace troupe::space {

/// The shadow on the ground of what the shape has between two heights, as convex outlines that may
/// overlap. A mesh keeps its doorways and rooms; the detail of a very intricate one is filled in.
[[nodiscard]] std::vector<Outline> footprint(const Shape& shape, double low, double high);

}  // namespace troupe::space
