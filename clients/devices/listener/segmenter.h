#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace troupe::devices {

/// Cuts a stream of sound into utterances: stretches that are well above the room's own noise,
/// each with a little of the quiet on either side.
class Segmenter {
 public:
  /// The length of the blocks that it takes.
  static constexpr double block_seconds = 0.02;
  using Samples = std::vector<int16_t>;

  /// The utterance that this block completes, if any. A click is too short to be one, and
  /// conversation too long. The pause may have been one between words, so unless `forget` is
  /// called, speech that follows soon makes a longer utterance with this one.
  [[nodiscard]] std::optional<Samples> take(Samples block);
  /// The utterance that the end of a recording cuts off, if any.
  [[nodiscard]] std::optional<Samples> finish() const;
  /// Begins afresh.
  void forget();

 private:
  [[nodiscard]] std::optional<Samples> utterance() const;

  std::deque<double> levels_;  ///< Of the last few seconds, in decibels.
  std::deque<Samples> blocks_;
  size_t loud_blocks_ = 0;
  size_t quiet_run_ = 0;
  bool too_long_ = false;
};

}  // namespace troupe::devices
