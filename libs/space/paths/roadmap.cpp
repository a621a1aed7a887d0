#include "space/paths/roadmap.h"

namespace troupe::space {
namespace {

std::vector<Corner> corners_in_the_open(const Clearance& clearance, bool loose) {
  std::vector<Corner> corners;
  clearance.plan().for_each([&](const Obstacle& obstacle) {
    if (obstacle.loose == loose) add_corners(obstacle, clearance.radius(), corners);
  });
  const Clearance settled = clearance.among(Among::settled);
  std::erase_if(corners, [&](const Corner& corner) { return !corner.usable(settled); });
  return corners;
}

}  // namespace

void Roadmap::refresh(const Clearance& clearance) {
  const FloorPlan& plan = clearance.plan();
  if (settled_revision_ != plan.settled_revision()) {
    settled_ = corners_in_the_open(clearance, false);
    links_.assign(settled_.size(), std::nullopt);
    settled_revision_ = plan.settled_revision();
  }
  if (revision_ != plan.revision()) {
    loose_ = corners_in_the_open(clearance, true);
    revision_ = plan.revision();
  }
}

std::span<const uint32_t> Roadmap::links(uint32_t corner, const Clearance& clearance) {
  auto& links = links_[corner];
  if (!links) {
    const Clearance settled = clearance.among(Among::settled);
    const Corner& from = settled_[corner];
    links.emplace();
    for (uint32_t i = 0; i < settled_.size(); ++i) {
      const Corner& to = settled_[i];
      if (i != corner && worth_joining(from, to) && settled.passes(from.position, to.position)) {
        links->push_back(i);
      }
    }
  }
  return *links;
}

}  // namespace troupe::space
