#include "space/contents.h"

namespace troupe::space {

Space::Contents::Contents(const Rect& ground)
    : ground(ground), extended(ground), opaque(ground), partitions(floor(Walker{}.height).plan) {}

Space::Contents::Entry* Space::Contents::find(Handle handle) {
  const auto found = places.find(handle);
  return found == places.end() ? nullptr : &entries[found->second];
}

Space::Contents::Floor& Space::Contents::floor(double height) {
  // Heights are rounded up, so that bodies of about one size share a plan.
  constexpr double tallest = 100;
  const int tenths = std::max(1.0, std::ceil(std::min(tallest, height) * 10 - 1e-6));
  auto found = floors.find(tenths);
  if (found == floors.end()) {
    found = floors.emplace(tenths, Floor{FloorPlan(ground, tenths / 10.0), {}}).first;
    for (const Entry& entry : entries) {
      if (entry.traits.solid) found->second.plan.add(entry.handle, entry.shape, entry.loose());
    }
  }
  return found->second;
}

Roadmap& Space::Contents::roadmap(Walker walker) {
  // Every search pays for each loose obstacle, so past some number it is cheaper to start afresh.
  constexpr size_t most_latecomers = 64;
  if (latecomers > most_latecomers) {
    for (uint32_t place = 0; place < entries.size(); ++place) {
      if (!entries[place].latecomer) continue;
      unindex(place);
      entries[place].latecomer = false;
      index(place);
    }
  }
  constexpr size_t most_radii = 32;
  auto& roadmaps = floor(walker.height).roadmaps;
  if (roadmaps.size() >= most_radii && !roadmaps.contains(walker.radius)) {
    roadmaps.erase(roadmaps.begin());
  }
  has_roadmaps = true;
  return roadmaps[walker.radius];
}

void Space::Contents::index(uint32_t place) {
  const Entry& entry = entries[place];
  if (entry.shape.kind() == Shape::Kind::point) return;
  extended.insert(place, entry.rect);
  if (entry.traits.opaque) opaque.insert(place, entry.rect);
  if (entry.latecomer) ++latecomers;
  if (!entry.traits.solid) return;
  for (auto& [tenths, floor] : floors) floor.plan.add(entry.handle, entry.shape, entry.loose());
}

void Space::Contents::unindex(uint32_t place) {
  const Entry& entry = entries[place];
  if (entry.shape.kind() == Shape::Kind::point) return;
  extended.erase(place, entry.rect);
  if (entry.traits.opaque) opaque.erase(place, entry.rect);
  if (entry.latecomer) --latecomers;
  if (!entry.traits.solid) return;
  for (auto& [tenths, floor] : floors) floor.plan.remove(entry.handle);
}

}  // namespace troupe::space
