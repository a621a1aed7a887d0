#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "planning/heuristics/relaxation.h"

namespace troupe::planning {

/// A priority queue for Dijkstra-like sweeps, in which nothing is pushed below the last cost
/// popped. It is a radix heap, so its speed does not depend on how large the costs are.
class CostQueue {
 public:
  struct Entry {
    Units cost = 0;
    int proposition = 0;
  };

  [[nodiscard]] bool empty() const { return occupied_ == 0; }

  void clear() {
    for (; occupied_ != 0; occupied_ &= occupied_ - 1)
      buckets_[std::countr_zero(occupied_)].clear();
    floor_ = 0;
  }

  void push(Units cost, int proposition) {
    const auto bucket = std::bit_width(static_cast<uint64_t>(cost ^ floor_));
    buckets_[bucket].push_back({cost, proposition});
    occupied_ |= uint64_t{1} << bucket;
  }

  Entry pop() {
    if ((occupied_ & 1) == 0) spread_nearest();
    const Entry entry = buckets_[0].back();
    buckets_[0].pop_back();
    if (buckets_[0].empty()) occupied_ &= ~uint64_t{1};
    return entry;
  }

 private:
  void spread_nearest() {
    std::vector<Entry>& nearest = buckets_[std::countr_zero(occupied_)];
    occupied_ &= occupied_ - 1;
    floor_ = unreachable;
    for (const Entry& entry : nearest) floor_ = std::min(floor_, entry.cost);
    for (const Entry& entry : nearest) push(entry.cost, entry.proposition);
    nearest.clear();
  }

  std::array<std::vector<Entry>, 64> buckets_;
  uint64_t occupied_ = 0;
  Units floor_ = 0;
};

}  // namespace troupe::planning
