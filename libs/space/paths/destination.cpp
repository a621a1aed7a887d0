#include "space/paths/destination.h"

#include "space/shapes/vectors.h"

namespace troupe::space {
namespace {

/// Paths end a little inside the reach, so that rounding cannot leave a body just short.
constexpr double share_of_reach = 0.98;

}  // namespace

bool Destination::reached(Vec2 p) const {
  const Vec2 nearest = flat(target.nearest_on_ground(raised(p)));
  return length(nearest - p) <= reach && !partitions.parts(p, nearest, handle);
}

Vec2 Destination::approach(Vec2 from) const {
  const Vec2 nearest = flat(target.nearest_on_ground(raised(from)));
  if (length(from - nearest) <= reach) return from;
  return nearest + unit(from - nearest) * (reach * share_of_reach);
}

std::vector<Vec2> Destination::standing_places(const Clearance& clearance) const {
  const Rect area = target.bounds().ground();
  const Vec2 centre = flat(target.centre());
  std::vector<Vec2> places;
  const auto offer = [&](Vec2 p) {
    const auto place = clearance.pushed_out(p);
    if (!place || !reached(*place)) return false;
    const auto close = [&](Vec2 other) { return length(other - *place) < reach / 2; };
    if (std::none_of(places.begin(), places.end(), close)) places.push_back(*place);
    return true;
  };
  offer(centre);
  if (reach == 0) return places;

  const Vec2 half = (area.high - area.low) * 0.5 + Vec2{reach, reach};
  for (const Vec2 direction : compass()) {
    const Vec2 square = direction * (1 / std::max(std::abs(direction.x), std::abs(direction.z)));
    const Vec2 outside = centre + Vec2{square.x * half.x, square.z * half.z};
    const Vec2 nearest = flat(target.nearest_on_ground(raised(outside)));
    const Vec2 away = unit(outside - nearest) * reach;
    if (!offer(nearest + away * share_of_reach)) offer(nearest + away * 0.5);
  }
  return places;
}

}  // namespace troupe::space
