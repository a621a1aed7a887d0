#include "space/paths/search.h"

#include <tuple>

namespace troupe::space {
namespace {

/// Overrating the way still to go makes a search through a town several times cheaper. The path
/// could be as much longer than the shortest, and is in practice about 1% longer.
constexpr double greed = 1.2;

/// A* over corners, which tests a leg against the obstacles only when it is the best one left.
///
/// Legs are taken in a total order and only if they are free, so the path is the same whether a
/// blocked leg is ruled out early, by the roadmap, or late.
class Search {
 public:
  /// The corners are the roadmap's settled ones, if there is a roadmap, and then `others`.
  Search(const Clearance& clearance, const Destination& destination, Roadmap* roadmap,
         std::vector<Corner> others)
      : clearance_(clearance),
        loose_(clearance.among(Among::loose)),
        last_leg_(clearance),
        destination_(destination),
        roadmap_(roadmap),
        settled_(roadmap != nullptr ? roadmap->settled_corners() : std::span<const Corner>{}),
        others_(std::move(others)),
        start_(settled_.size() + others_.size()),
        visits_(start_ + 1) {}

  std::optional<Path> run(Vec2 from, double longest, double overrating) {
    places_ = destination_.standing_places(clearance_);
    if (places_.empty()) return std::nullopt;
    longest_ = longest;
    greed_ = overrating;
    // A start may be left in any direction.
    others_.push_back({.position = from, .slack = infinity, .key = {no_handle, 1, 0}});
    expand(start_, 0);
    while (!open_.empty()) {
      std::pop_heap(open_.begin(), open_.end(), Later{this});
      const Leg leg = open_.back();
      open_.pop_back();
      if (leg.to > start_) {
        if (can_finish(leg)) return path_ending_with(leg);
      } else if (can_take(leg)) {
        visits_[leg.to].previous = leg.from;
        expand(leg.to, leg.walked);
      }
    }
    return std::nullopt;
  }

 private:
  /// `to` is a corner; or `start_ + 1` for the straight approach; or, above, a standing place.
  struct Leg {
    double estimate;
    double walked;
    uint32_t from;
    uint32_t to;
    bool known_free;
  };

  struct Visit {
    double walked = infinity;  ///< By the best leg to it that is known to be free.
    uint32_t previous = 0;
    bool done = false;
  };

  struct Later {
    const Search* search;
    bool operator()(const Leg& a, const Leg& b) const {
      if (a.estimate != b.estimate) return a.estimate > b.estimate;
      return std::tuple(a.walked, search->key(a.to), search->key(a.from)) >
             std::tuple(b.walked, search->key(b.to), search->key(b.from));
    }
  };

  [[nodiscard]] const Corner& corner(uint32_t i) const {
    return i < settled_.size() ? settled_[i] : others_[i - settled_.size()];
  }
  [[nodiscard]] Corner::Key key(uint32_t i) const {
    return i > start_ ? Corner::Key{no_handle, 0, i - start_} : corner(i).key;
  }
  [[nodiscard]] Vec2 end_of(uint32_t from, uint32_t to) const {
    return to == start_ + 1 ? destination_.approach(corner(from).position)
                            : places_[to - start_ - 2];
  }

  void push(const Leg& leg) {
    open_.push_back(leg);
    std::push_heap(open_.begin(), open_.end(), Later{this});
  }

  void offer(uint32_t from, uint32_t to, double walked, bool past_settled) {
    Visit& visit = visits_[to];
    if (visit.done) return;
    const Vec2 here = corner(from).position;
    const Vec2 there = corner(to).position;
    walked += length(there - here);
    if (walked > visit.walked) return;
    if (past_settled) {
      if (!loose_.passes(here, there)) return;
      visit.walked = walked;
    }
    const double left = destination_.least_distance(there);
    if (walked + left <= longest_) push({walked + greed_ * left, walked, from, to, past_settled});
  }

  void expand(uint32_t from, double walked) {
    visits_[from].done = true;
    const Corner& here = corner(from);
    const bool linked = from < settled_.size();
    if (linked) {
      for (const uint32_t to : roadmap_->links(from, clearance_)) offer(from, to, walked, true);
    }
    for (uint32_t to = linked ? settled_.size() : 0; to < start_; ++to) {
      if (worth_joining(here, corner(to))) offer(from, to, walked, false);
    }

    // What blocks the straight approach most often blocks the way to the standing places too.
    for (uint32_t to = start_ + 1; to < start_ + 2 + places_.size(); ++to) {
      const Vec2 end = end_of(from, to);
      if (!here.grazed(end - here.position)) continue;
      const bool blocked = to == start_ + 1 ? !last_leg_.passes(here.position, end)
                                            : last_leg_.stopped_again(here.position, end);
      const double total = walked + length(end - here.position);
      if (!blocked && total <= longest_) push({total, total, from, to, to == start_ + 1});
    }
  }

  bool can_take(const Leg& leg) {
    Visit& visit = visits_[leg.to];
    if (visit.done) return false;
    const Corner& there = corner(leg.to);
    if (!leg.known_free && !clearance_.passes(corner(leg.from).position, there.position)) {
      return false;
    }
    visit.done = true;
    return there.usable(clearance_);
  }

  [[nodiscard]] bool can_finish(const Leg& leg) const {
    const Vec2 end = end_of(leg.from, leg.to);
    return (leg.known_free || last_leg_.passes(corner(leg.from).position, end)) &&
           clearance_.fits(end) && destination_.reached(end);
  }

  [[nodiscard]] Path path_ending_with(const Leg& leg) const {
    Path path{raised(end_of(leg.from, leg.to))};
    for (uint32_t at = leg.from; at != start_; at = visits_[at].previous) {
      path.push_back(raised(corner(at).position));
    }
    path.erase(std::unique(path.begin(), path.end()), path.end());
    std::reverse(path.begin(), path.end());
    return path;
  }

  Clearance clearance_;
  Clearance loose_;
  Clearance last_leg_;
  const Destination& destination_;
  Roadmap* roadmap_;
  std::span<const Corner> settled_;
  std::vector<Corner> others_;
  uint32_t start_;
  std::vector<Visit> visits_;
  std::vector<Vec2> places_;
  std::vector<Leg> open_;
  double longest_ = infinity;
  double greed_ = 1;
};

/// Nothing if there are more than `most`.
std::optional<std::vector<const Obstacle*>> few_obstacles_in(const Rect& region,
                                                             const Clearance& clearance,
                                                             size_t most) {
  std::vector<const Obstacle*> found;
  const bool crowded = clearance.plan().any_in(region, [&](const Obstacle& obstacle) {
    if (std::find(found.begin(), found.end(), &obstacle) == found.end() &&
        clearance.heeds(obstacle)) {
      found.push_back(&obstacle);
    }
    return found.size() > most;
  });
  return crowded ? std::nullopt : std::optional(std::move(found));
}

std::vector<Corner> corners_round(const std::vector<const Obstacle*>& obstacles,
                                  const Clearance& clearance) {
  std::vector<Corner> corners;
  for (const Obstacle* obstacle : obstacles) add_corners(*obstacle, clearance.radius(), corners);
  return corners;
}

/// Whether the obstacles near the destination are enough to shut it off, as in a locked room. A
/// search from inside tells at once what one from outside learns only by trying the whole world.
bool is_shut_off(const Clearance& clearance, Vec2 from, const Destination& destination) {
  constexpr double room = 10;
  const Rect region = destination.target.bounds().ground().grown(room);
  const auto about = few_obstacles_in(region, clearance, 48);
  if (!about) return false;
  const Clearance nearby = clearance.within(region);
  const Shape start = Shape::point(raised(from));
  const Destination way_out{start, no_handle, 0, destination.partitions};
  for (const Vec2 place : destination.standing_places(clearance)) {
    Search search(nearby, way_out, nullptr, corners_round(*about, clearance));
    if (search.run(place, infinity, 3)) return false;
  }
  return true;
}

}  // namespace

std::optional<Path> find_short_path(const Clearance& clearance, Vec2 from,
                                    const Destination& destination) {
  const Vec2 end = destination.approach(from);
  if (clearance.plan().ground().contains(end) && clearance.passes(from, end) &&
      destination.reached(end)) {
    return end == from ? Path{} : Path{raised(end)};
  }

  constexpr double detour = 3;  // Metres to either side.
  const Rect region = rect_round(from, end).grown(detour + destination.reach + clearance.radius());
  const auto about = few_obstacles_in(region, clearance, 16);
  if (!about) return std::nullopt;
  // A path that leaves the region is longer than this.
  const double longest = length(Vec2{length(end - from), 2 * detour});
  return Search(clearance, destination, nullptr, corners_round(*about, clearance))
      .run(from, longest, 1);
}

std::optional<Path> find_any_path(const Clearance& clearance, Vec2 from,
                                  const Destination& destination, Roadmap& roadmap) {
  if (is_shut_off(clearance, from, destination)) return std::nullopt;
  const FloorPlan& plan = clearance.plan();
  bool roadmap_holds = true;
  std::vector<Handle> absent;
  if (clearance.may_ignore()) {
    plan.for_each([&](const Obstacle& obstacle) {
      if (clearance.heeds(obstacle)) return;
      absent.push_back(obstacle.handle);
      roadmap_holds &= obstacle.loose;
    });
    std::sort(absent.begin(), absent.end());
  }

  std::vector<Corner> corners;
  if (roadmap_holds) {
    roadmap.refresh(clearance);
    for (const Corner& corner : roadmap.loose_corners()) {
      if (!std::binary_search(absent.begin(), absent.end(), corner.key[0])) {
        corners.push_back(corner);
      }
    }
  } else {
    plan.for_each([&](const Obstacle& obstacle) {
      if (clearance.heeds(obstacle)) add_corners(obstacle, clearance.radius(), corners);
    });
  }
  return Search(clearance, destination, roadmap_holds ? &roadmap : nullptr, std::move(corners))
      .run(from, infinity, greed);
}

}  // namespace troupe::space
