#pragma once

#include <string>

#include "viewpoint.h"

namespace troupe::devices {

/// What the stage needs to show the world over a frame: the line `troupe-camera 1`, followed on it
/// by the focal length in pixels and the viewpoint's eye, ahead and down; and then a JPEG.
[[nodiscard]] std::string picture_of(const Frame& frame, const Viewpoint& viewpoint,
                                     double focal_length);

}  // namespace troupe::devices
