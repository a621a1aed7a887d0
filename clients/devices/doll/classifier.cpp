#include "classifier.h"

#include <algorithm>

#include "motion.h"

namespace troupe::devices {
namespace {

constexpr double window_seconds = 1.2;
constexpr double shortest_window_seconds = 0.9;
/// A gesture on its way to being another, such as arms on their way up, does not last this long.
constexpr double steady_seconds = 0.15;
constexpr double rest_seconds = 0.95;
constexpr double longest_gap_seconds = 0.5;
constexpr size_t most_samples = 2000;

Expression graded(std::string_view emotion, double value, double least, double full) {
  return {emotion, std::clamp(0.3 + 0.7 * (value - least) / (full - least), 0.3, 1.0)};
}

std::optional<Expression> expression_in(const Motion& motion) {
  const double agitation =
      std::max({motion.across.intensity, motion.upward.intensity, motion.forward.intensity});
  const auto leads = [&](const Swing& swing, double intensity, int reversals) {
    return swing.intensity == agitation && agitation >= intensity && swing.reversals >= reversals;
  };
  if (motion.eyes_covered > 0.5) return graded("fear", agitation, -3, 4);

  if (leads(motion.across, 5, 4)) {
    if (std::min(motion.left_arm, motion.right_arm) < 0.6) return std::nullopt;
    return graded("anger", agitation, 5, 15);
  }
  if (leads(motion.upward, 3, 3)) {
    const bool points = std::abs(motion.left_arm - motion.right_arm) > 0.3;
    return graded(points ? "gloat" : "happiness", agitation, 3, 9);
  }
  const bool thrown_back = motion.last_lean < -15 && motion.first_lean - motion.last_lean > 20;
  if (thrown_back && motion.backward_jerk > 6 && motion.forward.reversals <= 3) {
    return graded("surprise", motion.backward_jerk, 6, 18);
  }
  // Past the upper bound it is upside down, or has been laid on its face.
  const double droop = std::min(motion.first_lean, motion.last_lean);
  if (droop > 30 && droop < 82 && agitation < 2) return graded("sadness", droop, 30, 65);
  return std::nullopt;
}

}  // namespace

std::optional<Expression> Classifier::take(const Sample& sample) {
  if (!recent_.empty()) {
    const double gap = sample.time - recent_.back().time;
    if (gap < 0 || gap > longest_gap_seconds) *this = {};
  }
  // The end of the last gesture is no part of the next.
  if (sample.time < resting_until_) recent_.clear();
  recent_.push_back(sample);
  while (sample.time - recent_.front().time > window_seconds || recent_.size() > most_samples) {
    recent_.pop_front();
  }
  if (sample.time - recent_.front().time < shortest_window_seconds) return std::nullopt;

  const auto expression = expression_in(motion_of(recent_));
  if (const auto emotion = expression ? expression->emotion : ""; emotion != candidate_) {
    candidate_ = emotion;
    candidate_since_ = sample.time;
  }
  if (!expression || sample.time - candidate_since_ < steady_seconds) return std::nullopt;
  candidate_ = {};
  resting_until_ = sample.time + rest_seconds;
  return expression;
}

}  // namespace troupe::devices
