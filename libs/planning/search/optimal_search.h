#pragma once

#include <memory>

#include "planning/search/astar.h"

namespace troupe::planning {

/// A* with LM-cut, and beside it blind A* with a small share of the time. Where a task has many
/// operators but few states, one bound costs as much as hundreds of expansions and the blind
/// search wins even so; elsewhere little is lost.
class OptimalSearch final : public Strategy {
 public:
  OptimalSearch(const PreparedTask& prepared, double limit);

  Status step() override;
  [[nodiscard]] std::vector<int> best_path() const override;
  [[nodiscard]] size_t bytes() const override;

 private:
  AStar informed_;
  std::unique_ptr<AStar> blind_;  ///< Given up once it is large.
  bool blind_won_ = false;
};

}  // namespace troupe::planning
