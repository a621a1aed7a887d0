#include "links/errands.h"

namespace troupe::world {

Errands::Errands(const v1::SavedRun::Node& saved) {
  for (const std::string& part : saved.snapshot()) snapshot_.emplace_back(part);
  for (const std::string& lap : saved.laps()) add_lap(zmq::message_t(lap));
  answered_ = std::min<size_t>(saved.answered(), laps_.size());
  rewind();
}

void Errands::save(v1::SavedRun::Node& saved) const {
  for (const auto& part : snapshot_) saved.add_snapshot(part.data(), part.size());
  for (const auto& lap : laps_) saved.add_laps(lap.data(), lap.size());
  saved.set_answered(answered_);
}

void Errands::add_lap(zmq::message_t lap) {
  kept_bytes_ += lap.size();
  laps_.push_back(std::move(lap));
}

void Errands::rewind() {
  restored_ = snapshot_.empty();
  cursor_ = 0;
  sequence_ = 0;
  out_.reset();
}

std::optional<Errands::Errand> Errands::next() {
  if (out_ || finished()) return std::nullopt;
  if (!restored_) {
    out_ = v1::Envelope::RESTORE;
  } else {
    out_ = snapshot_wanted_ && !restoring() ? v1::Envelope::SNAPSHOT : v1::Envelope::LAP;
  }
  ++sequence_;
  return again();
}

std::optional<Errands::Errand> Errands::again() {
  if (!out_) return std::nullopt;
  Errand errand{.kind = *out_, .sequence = sequence_, .is_new = new_lap_is_out()};
  if (out_ == v1::Envelope::RESTORE) errand.frames = bus::share(snapshot_);
  if (out_ == v1::Envelope::LAP) errand.frames.emplace_back().copy(laps_[cursor_]);
  return errand;
}

Errands::Outcome Errands::complete(uint64_t sequence, bus::Frames& frames) {
  if (!out_ || sequence != sequence_) return Outcome::stale;
  const v1::Envelope::Kind kind = *out_;
  out_.reset();
  if (kind == v1::Envelope::SNAPSHOT) {
    snapshot_ = std::move(frames);
    snapshot_wanted_ = false;
    for (; cursor_ > 0; --cursor_, --answered_) {
      kept_bytes_ -= laps_.front().size();
      laps_.pop_front();
    }
    return Outcome::progress;
  }
  if (kind == v1::Envelope::RESTORE) {
    restored_ = true;
  } else if (++cursor_ > answered_) {
    answered_ = cursor_;
    furthest_ = 0;
    return Outcome::new_lap;
  }
  if (cursor_ < furthest_) return Outcome::repeated;
  furthest_ = cursor_ + 1;
  return Outcome::progress;
}

}  // namespace troupe::world
