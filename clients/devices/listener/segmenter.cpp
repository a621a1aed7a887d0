#include "segmenter.h"

#include <algorithm>
#include <cmath>

namespace troupe::devices {
namespace {

constexpr size_t blocks_in(double seconds) { return static_cast<size_t>(seconds * 1000 / 20); }
static_assert(Segmenter::block_seconds == 0.02);

constexpr size_t noise_memory = blocks_in(3);
constexpr size_t lead_in = blocks_in(0.2);
constexpr size_t short_pause = blocks_in(0.3);
constexpr size_t long_pause = blocks_in(0.7);
constexpr size_t shortest_utterance = blocks_in(0.12);
constexpr size_t longest_utterance = blocks_in(5);
constexpr double decibels_above_noise = 12;
/// About a three-hundredth of full scale.
constexpr double faintest_speech_decibels = 40;
/// A recording may begin with its first word, which must not be taken for the room.
constexpr double loudest_noise_decibels = 50;

double decibels_of(const Segmenter::Samples& block) {
  double sum = 0;
  double squares = 0;
  for (const double sample : block) {
    sum += sample;
    squares += sample * sample;
  }
  const auto count = static_cast<double>(std::max<size_t>(1, block.size()));
  // A cheap microphone adds a constant, which is no sound.
  return 10 * std::log10(1 + std::max(0.0, squares / count - sum * sum / (count * count)));
}

}  // namespace

std::optional<Segmenter::Samples> Segmenter::take(Samples block) {
  const double level = levels_.emplace_back(decibels_of(block));
  if (levels_.size() > noise_memory) levels_.pop_front();
  const double noise =
      std::min(*std::min_element(levels_.begin(), levels_.end()), loudest_noise_decibels);

  blocks_.push_back(std::move(block));
  if (level > std::max(noise + decibels_above_noise, faintest_speech_decibels)) {
    ++loud_blocks_;
    quiet_run_ = 0;
  } else if (loud_blocks_ > 0 && ++quiet_run_ == short_pause) {
    return utterance();
  } else if (quiet_run_ == long_pause) {
    forget();
  }
  if (blocks_.size() > (loud_blocks_ > 0 ? longest_utterance : lead_in)) {
    too_long_ = loud_blocks_ > 0;
    blocks_.pop_front();
  }
  return std::nullopt;
}

std::optional<Segmenter::Samples> Segmenter::finish() const {
  return quiet_run_ < short_pause ? utterance() : std::nullopt;
}

void Segmenter::forget() {
  blocks_.clear();
  loud_blocks_ = quiet_run_ = 0;
  too_long_ = false;
}

std::optional<Segmenter::Samples> Segmenter::utterance() const {
  if (loud_blocks_ < shortest_utterance || too_long_) return std::nullopt;
  Samples whole;
  for (const Samples& block : blocks_) whole.insert(whole.end(), block.begin(), block.end());
  return whole;
}

}  // namespace troupe::devices
