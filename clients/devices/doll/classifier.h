#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "sample.h"

namespace troupe::devices {

struct Expression {
  std::string_view emotion;  ///< happiness, sadness, fear, anger, gloat or surprise.
  double strength = 0;       ///< From 0.3 to 1.
};

/// Finds the six gestures of SenToy in the samples of one doll. A gesture counts once, and again
/// every two seconds while it is kept up.
class Classifier {
 public:
  [[nodiscard]] std::optional<Expression> take(const Sample& sample);

 private:
  std::deque<Sample> recent_;
  std::string_view candidate_;
  double candidate_since_ = 0;
  double resting_until_ = 0;
};

}  // namespace troupe::devices
