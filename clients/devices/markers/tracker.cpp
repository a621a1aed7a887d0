#include "tracker.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "common/world_link.h"

namespace troupe::devices {
namespace {

constexpr double lost_after_seconds = 0.5;
constexpr double least_move_real_metres = 0.002;
constexpr double least_turn_degrees = 1.5;
constexpr double anchor_easing = 0.3;

Vec3 vector_of(const v1::Point& point) { return {point.x(), point.y(), point.z()}; }

const Sighting* sighting_with(uint32_t id, const std::vector<Sighting>& sightings) {
  const auto found = std::find_if(sightings.begin(), sightings.end(),
                                  [id](const Sighting& each) { return each.id == id; });
  return found == sightings.end() ? nullptr : &*found;
}

}  // namespace

Tracker::Tracker(v1::Devices declared)
    : declared_(std::move(declared)),
      viewpoint_(Viewpoint::looking(vector_of(declared_.camera().at()),
                                    vector_of(declared_.camera().target()))) {}

std::vector<MarkerEvent> Tracker::update(const std::vector<Sighting>& sightings, double time) {
  using Kind = MarkerEvent::Kind;
  for (const auto& marker : declared_.markers()) {
    const Sighting* anchor = marker.anchor() ? sighting_with(marker.id(), sightings) : nullptr;
    if (anchor == nullptr) continue;
    const Viewpoint seen = Viewpoint::over(*anchor, marker.size() * declared_.camera().scale());
    viewpoint_ =
        std::exchange(anchored_, true) ? viewpoint_.eased_toward(seen, anchor_easing) : seen;
  }

  std::vector<MarkerEvent> events;
  for (const auto& marker : declared_.markers()) {
    if (const auto pose = pose_of(marker, sightings)) {
      const auto [entry, is_new] = in_view_.try_emplace(marker.id());
      Track& track = entry->second;
      track.last_seen = time;
      if (!is_new && !differ(track.reported, *pose)) continue;
      track.reported = *pose;
      events.push_back({is_new ? Kind::found : Kind::moved, marker.name(), *pose});
    } else if (const auto entry = in_view_.find(marker.id());
               entry != in_view_.end() && time - entry->second.last_seen >= lost_after_seconds) {
      events.push_back({Kind::lost, marker.name(), entry->second.reported});
      in_view_.erase(entry);
    }
  }
  return events;
}

std::optional<Pose> Tracker::pose_of(const v1::Devices::Marker& marker,
                                     const std::vector<Sighting>& sightings) const {
  const Sighting* tag = sighting_with(marker.id(), sightings);
  if (tag == nullptr || marker.anchor()) return std::nullopt;
  if (marker.flat()) return viewpoint_.on_ground(*tag);
  return viewpoint_.in_space(*tag, marker.size() * declared_.camera().scale());
}

bool Tracker::differ(const Pose& a, const Pose& b) const {
  return length(a.place - b.place) > least_move_real_metres * declared_.camera().scale() ||
         std::abs(std::remainder(a.heading - b.heading, 360)) > least_turn_degrees;
}

std::string signal_of(const MarkerEvent& event) {
  if (event.kind == MarkerEvent::Kind::lost) return "lost(" + quoted_atom(event.marker) + ")";
  const Vec3 place = event.pose.place;
  std::ostringstream term;
  term << std::fixed << std::setprecision(3)
       << (event.kind == MarkerEvent::Kind::found ? "found(" : "moved(")
       << quoted_atom(event.marker) << ", point(" << place.x << ", " << place.y << ", " << place.z
       << "), " << std::setprecision(1) << event.pose.heading << ")";
  return term.str();
}

}  // namespace troupe::devices
