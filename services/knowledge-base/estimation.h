#pragma once

#include <map>

#include "revision.h"

namespace troupe::mind {

/// A constant-velocity Kalman filter. The three axes are independent and equally noisy, so they
/// share one 2 by 2 covariance.
class MotionFilter {
 public:
  MotionFilter() = default;
  MotionFilter(Vec3 first_position, double noise);

  /// Takes a position, measured with standard deviation `noise`, `elapsed` seconds after the last.
  void observe(Vec3 measured, double noise, double elapsed, double accel);

  [[nodiscard]] Vec3 position() const { return position_; }
  [[nodiscard]] Vec3 velocity() const { return velocity_; }

  void transfer(Archive& archive) {
    archive(position_, velocity_, position_variance_, covariance_, velocity_variance_);
  }

 private:
  Vec3 position_;
  Vec3 velocity_;
  double position_variance_ = 0;
  double covariance_ = 0;
  double velocity_variance_ = 0;
};

/// The filters of one agent, one for each thing of an estimated class that it knows.
class Estimation {
 public:
  /// Publishes the filtered position of each such thing that is sensed, and its velocity/4.
  void update(Revision& revision, v1::Sightings& estimates);

  void transfer(Archive& archive) { archive(tracks_); }

 private:
  /// With the tick of the last observation.
  std::map<Symbol, std::pair<MotionFilter, Tick>> tracks_;
};

}  // namespace troupe::mind
