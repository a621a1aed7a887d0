#pragma once

#include "base/function_ref.h"
#include "base/vec3.h"

namespace troupe::space {

/// A convex set, given by its farthest point in any direction.
using Convex = FunctionRef<Vec3(Vec3)>;

/// Whether the set comes within `margin` of the origin. After Gilbert, Johnson and Keerthi, "A Fast
/// Procedure for Computing the Distance Between Complex Objects in Three-Dimensional Space".
[[nodiscard]] bool reaches_origin(Convex farthest, double margin);

}  // namespace troupe::space
