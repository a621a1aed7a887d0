#include "detector.h"

#include <apriltag/apriltag.h>
#include <apriltag/apriltag_pose.h>
#include <apriltag/tag36h11.h>

#include <numbers>

namespace troupe::devices {
namespace {

/// More correction would accept more of what only looks like a tag.
constexpr int most_wrong_bits = 1;
constexpr float least_contrast = 20;

/// Debian's build does not export `matd_destroy`. Later releases keep the numbers in a block apart.
template <typename Matrix>
void release(Matrix* matrix) {
  if constexpr (std::is_pointer_v<decltype(Matrix::data)>) std::free(matrix->data);
  std::free(matrix);
}

Sighting sighting_of(apriltag_detection_t* detection, const Frame& frame, double focal_length) {
  apriltag_detection_info_t lens{
      detection, 1, focal_length, focal_length, frame.width / 2.0, frame.height / 2.0};
  apriltag_pose_t pose{};
  estimate_tag_pose(&lens, &pose);
  const auto column = [](const matd_t* matrix, int index) {
    return Vec3{MATD_EL(matrix, 0, index), MATD_EL(matrix, 1, index), MATD_EL(matrix, 2, index)};
  };
  const Sighting sighting{static_cast<uint32_t>(detection->id), column(pose.t, 0),
                          column(pose.R, 0), column(pose.R, 1) * -1};
  release(pose.R);
  release(pose.t);
  return sighting;
}

}  // namespace

double focal_length(int width, double degrees) {
  return width / 2.0 / std::tan(degrees * std::numbers::pi / 360);
}

Detector::Detector()
    : family_(tag36h11_create(), tag36h11_destroy),
      detector_(apriltag_detector_create(), apriltag_detector_destroy) {
  apriltag_detector_add_family_bits(detector_.get(), family_.get(), most_wrong_bits);
}

std::vector<Sighting> Detector::detect(const Frame& frame, double focal_length) {
  // Outlines are sought in about 320 columns, whatever the frame has, and then refined in full.
  detector_->quad_decimate = static_cast<float>(std::max(1, frame.width / 320));
  // Without blurring, the library only reads the picture.
  image_u8_t picture{frame.width, frame.height, frame.width,
                     const_cast<uint8_t*>(frame.luma.data())};
  const std::unique_ptr<zarray_t, void (*)(zarray_t*)> detections(
      apriltag_detector_detect(detector_.get(), &picture), apriltag_detections_destroy);
  std::vector<Sighting> sightings;
  for (int index = 0; index < zarray_size(detections.get()); ++index) {
    apriltag_detection_t* detection = nullptr;
    zarray_get(detections.get(), index, &detection);
    if (detection->decision_margin < least_contrast) continue;
    const Sighting sighting = sighting_of(detection, frame, focal_length);
    if (sighting.centre.z > 0 && std::isfinite(length(sighting.centre + sighting.up)))
      sightings.push_back(sighting);
  }
  return sightings;
}

std::vector<std::string> tag_patterns() {
  const std::unique_ptr<apriltag_family, void (*)(apriltag_family*)> family(tag36h11_create(),
                                                                            tag36h11_destroy);
  std::vector<std::string> patterns(family->ncodes);
  for (size_t id = 0; id < patterns.size(); ++id) {
    // The image has a white margin of one cell.
    image_u8_t* image = apriltag_to_image(family.get(), static_cast<int>(id));
    for (int row = 1; row < image->height - 1; ++row) {
      for (int column = 1; column < image->width - 1; ++column) {
        patterns[id] += image->buf[row * image->stride + column] == 0 ? '1' : '0';
      }
    }
    image_u8_destroy(image);
  }
  return patterns;
}

}  // namespace troupe::devices
