#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "space/floor_plan.h"
#include "space/paths/roadmap.h"

namespace troupe::space {

/// The shapes of a space, and the indices that are kept in step with them.
struct Space::Contents {
  struct Entry {
    Handle handle = no_handle;  ///< `no_handle` marks a vacant place.
    Traits traits;
    bool latecomer = false;  ///< Added after a roadmap was made, and so loose for now.
    Rect rect;
    Shape shape;

    [[nodiscard]] bool loose() const { return traits.changeable || latecomer; }
  };

  /// What bodies of one height meet, with a roadmap for each radius.
  struct Floor {
    FloorPlan plan;
    std::map<double, Roadmap> roadmaps;
  };

  explicit Contents(const Rect& ground);

  [[nodiscard]] Entry* find(Handle handle);
  Floor& floor(double height);
  Roadmap& roadmap(Walker walker);
  void index(uint32_t place);
  void unindex(uint32_t place);

  Rect ground;
  std::vector<Entry> entries;
  std::vector<uint32_t> vacant;
  std::unordered_map<Handle, uint32_t> places;
  CellIndex extended;  ///< All but points.
  CellIndex opaque;
  std::map<int, Floor> floors;  ///< By height, in tenths of a metre.
  const FloorPlan& partitions;  ///< What stands between a thing and one who reaches for it.
  bool has_roadmaps = false;
  size_t latecomers = 0;
};

}  // namespace troupe::space
