#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/vec3.h"
#include "frame.h"

struct apriltag_detector;
struct apriltag_family;

namespace troupe::devices {

/// A tag as the camera sees it: x is right, y down and z ahead. Lengths are in sides of the tag.
struct Sighting {
  uint32_t id = 0;
  Vec3 centre;
  Vec3 right;  ///< Along its rows, as printed.
  Vec3 up;     ///< Toward its top edge.
};

/// The focal length, in pixels, of a lens that takes in `degrees` across `width` pixels.
[[nodiscard]] double focal_length(int width, double degrees);

/// Finds AprilTags of the family 36h11.
class Detector {
 public:
  Detector();
  [[nodiscard]] std::vector<Sighting> detect(const Frame& frame, double focal_length);

 private:
  std::unique_ptr<apriltag_family, void (*)(apriltag_family*)> family_;
  std::unique_ptr<apriltag_detector, void (*)(apriltag_detector*)> detector_;
};

/// For each id, the 8 by 8 cells of its tag, row by row: `1` for black and `0` for white.
[[nodiscard]] std::vector<std::string> tag_patterns();

}  // namespace troupe::devices
