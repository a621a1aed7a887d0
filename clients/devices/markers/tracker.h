#pragma once

#include <map>

#include "troupe/devices.pb.h"
#include "viewpoint.h"

namespace troupe::devices {

struct MarkerEvent {
  enum class Kind { found, moved, lost };
  Kind kind = Kind::found;
  std::string marker;
  Pose pose;
};

/// Follows a scenario's markers from frame to frame. It hides the tremor of a still marker, and
/// the few frames in which a hand or blur covers one.
class Tracker {
 public:
  explicit Tracker(v1::Devices declared);

  [[nodiscard]] std::vector<MarkerEvent> update(const std::vector<Sighting>& sightings,
                                                double time);
  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }

 private:
  struct Track {
    Pose reported;
    double last_seen = 0;
  };

  [[nodiscard]] std::optional<Pose> pose_of(const v1::Devices::Marker& marker,
                                            const std::vector<Sighting>& sightings) const;
  [[nodiscard]] bool differ(const Pose& a, const Pose& b) const;

  v1::Devices declared_;
  Viewpoint viewpoint_;
  bool anchored_ = false;
  std::map<uint32_t, Track> in_view_;
};

/// The term that tells the world of it.
[[nodiscard]] std::string signal_of(const MarkerEvent& event);

}  // namespace troupe::devices
