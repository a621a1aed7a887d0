#include "motion.h"

#include <algorithm>
#include <numbers>

namespace troupe::devices {
namespace {

/// Smaller departures from the mean, in m/s², are the tremor of a hand.
constexpr double least_swing = 2;

Vec3 mean_acceleration(const std::deque<Sample>& samples, size_t from, size_t count) {
  Vec3 sum;
  for (size_t index = from; index < from + count; ++index) sum = sum + samples[index].acceleration;
  return sum * (1.0 / static_cast<double>(count));
}

Swing swing_along(const std::deque<Sample>& samples, Vec3 mean, double Vec3::*axis) {
  Swing swing;
  double side = 0;
  for (const Sample& sample : samples) {
    const double departure = sample.acceleration.*axis - mean.*axis;
    swing.intensity += departure * departure;
    if (std::abs(departure) < least_swing) continue;
    if (departure * side < 0) ++swing.reversals;
    side = departure;
  }
  swing.intensity = std::sqrt(swing.intensity / static_cast<double>(samples.size()));
  return swing;
}

double lean_of(Vec3 gravity) { return std::atan2(-gravity.z, gravity.y) * 180 / std::numbers::pi; }

}  // namespace

Motion motion_of(const std::deque<Sample>& samples) {
  const size_t quarter = std::max<size_t>(1, samples.size() / 4);
  const Vec3 mean = mean_acceleration(samples, 0, samples.size());
  const Vec3 first = mean_acceleration(samples, 0, quarter);
  Motion motion{
      .across = swing_along(samples, mean, &Vec3::x),
      .upward = swing_along(samples, mean, &Vec3::y),
      .forward = swing_along(samples, mean, &Vec3::z),
      .first_lean = lean_of(first),
      .last_lean = lean_of(mean_acceleration(samples, samples.size() - quarter, quarter))};
  const double share = 1.0 / static_cast<double>(samples.size());
  for (const Sample& sample : samples) {
    motion.backward_jerk = std::max(motion.backward_jerk, first.z - sample.acceleration.z);
    motion.eyes_covered += sample.eyes_covered ? share : 0;
  }
  for (size_t index = samples.size() - quarter; index < samples.size(); ++index) {
    motion.left_arm += samples[index].left_arm / static_cast<double>(quarter);
    motion.right_arm += samples[index].right_arm / static_cast<double>(quarter);
  }
  return motion;
}

}  // namespace troupe::devices
