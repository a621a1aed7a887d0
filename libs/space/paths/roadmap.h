#pragma once

#include <optional>
#include <span>
#include <vector>

#include "space/paths/corner.h"

namespace troupe::space {

/// A cache, for one floor plan and radius, of which corners see each other past the settled
/// obstacles. It only rules out links that a search would find blocked, so it changes no answer.
///
/// Paths come from this visibility graph and not from a Recast navigation mesh, because it is exact
/// for any radius, is built only where a search goes, costs nothing for empty ground, and gives the
/// same path whatever was added and removed before.
class Roadmap {
 public:
  /// Call before each search.
  void refresh(const Clearance& clearance);

  [[nodiscard]] std::span<const Corner> settled_corners() const { return settled_; }
  [[nodiscard]] std::span<const Corner> loose_corners() const { return loose_; }
  /// The settled corners that are worth joining to this one and in its view.
  [[nodiscard]] std::span<const uint32_t> links(uint32_t corner, const Clearance& clearance);

 private:
  uint64_t settled_revision_ = 0;
  uint64_t revision_ = 0;
  std::vector<Corner> settled_;
  std::vector<Corner> loose_;
  std::vector<std::optional<std::vector<uint32_t>>> links_;
};

}  // namespace troupe::space
