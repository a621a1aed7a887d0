#include "space/point_grid.h"

#include <numeric>

#include "base/prefetch.h"

namespace troupe::space {

uint32_t PointGrid::column(double x) const {
  const double cells = (x - origin_.x) * cells_per_metre_.x;
  return static_cast<uint32_t>(std::max(0.0, std::min(cells, columns_ - 1.0)));
}

uint32_t PointGrid::row(double z) const {
  const double cells = (z - origin_.z) * cells_per_metre_.z;
  return static_cast<uint32_t>(std::max(0.0, std::min(cells, rows_ - 1.0)));
}

void PointGrid::rebuild(std::span<const Vec2> points, double usual_range, const Rect& usual_area) {
  Rect area;
  for (const Vec2 p : points) {
    if (!std::isnan(p.x)) area.include(usual_area.nearest(p));
  }
  // Narrow cells trim the runs at no cost to a query, while low ones would make more runs. The
  // number of cells stays in proportion to the points, however far apart these are.
  const Vec2 size = area.high - area.low;
  const double most = std::sqrt(static_cast<double>(points.size())) + 1;
  const auto cells_across = [](double extent, double cell, double limit) {
    return static_cast<uint32_t>(std::max(1.0, std::min(extent / cell, limit)));
  };
  columns_ = cells_across(size.x, usual_range / 2, 2 * most);
  rows_ = cells_across(size.z, usual_range, most);
  origin_ = area.low;
  cells_per_metre_ = {columns_ / std::max(1e-9, size.x), rows_ / std::max(1e-9, size.z)};

  // Each count is kept two places on, so that placing the points leaves the starts in place.
  const uint32_t cells = columns_ * rows_;
  starts_.assign(cells + 3, 0);
  cell_of_.resize(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    const Vec2 p = points[i];
    cell_of_[i] = std::isnan(p.x) ? cells : row(p.z) * columns_ + column(p.x);
  }
  for (const uint32_t cell : cell_of_) ++starts_[cell + 2];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(starts_[cells + 1]);
  indices_.resize(sorted_.size());
  for (uint32_t i = 0; i < points.size(); ++i) {
    if (i + 24 < points.size()) {
      prefetch(starts_[cell_of_[i + 24] + 1]);
      const uint32_t soon = starts_[cell_of_[i + 12] + 1];
      prefetch_bytes(sorted_.data() + soon, 1);
      prefetch_bytes(indices_.data() + soon, 1);
    }
    if (cell_of_[i] == cells) continue;
    const uint32_t place = starts_[cell_of_[i] + 1]++;
    sorted_[place] = points[i];
    indices_[place] = i;
  }
}

std::span<uint32_t> PointGrid::within(Vec2 centre, double range,
                                      std::vector<uint32_t>& scratch) const {
  const std::span<uint32_t> found = places_within(centre, range, scratch);
  for (uint32_t& place : found) place = indices_[place];
  return found;
}

std::span<uint32_t> PointGrid::places_within(Vec2 centre, double range,
                                             std::vector<uint32_t>& scratch) const {
  if (indices_.empty() || !(range >= 0)) return {};
  const uint32_t left = column(centre.x - range);
  const uint32_t right = column(centre.x + range);
  const uint32_t last_row = row(centre.z + range);
  const double limit = range * range;
  const Vec2* const points = sorted_.data();
  size_t count = 0;
  for (uint32_t at = row(centre.z - range); at <= last_row; ++at) {
    const uint32_t begin = starts_[at * columns_ + left];
    const uint32_t end = starts_[at * columns_ + right + 1];
    if (scratch.size() < count + end - begin) scratch.resize(2 * (count + end - begin));
    uint32_t* const found = scratch.data();
    // Whether a point is in range is a coin toss, so this loop is written without a branch.
    for (uint32_t i = begin; i < end; ++i) {
      const Vec2 gap = points[i] - centre;
      found[count] = i;
      count += static_cast<size_t>(dot(gap, gap) <= limit);
    }
  }
  return {scratch.data(), count};
}

}  // namespace troupe::space
