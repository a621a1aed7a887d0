#include "planning/search/optimal_search.h"

namespace troupe::planning {
namespace {

constexpr int64_t informed_work_per_blind = 6;
constexpr size_t most_blind_bytes = size_t{256} << 20;
/// Easy tasks are done within this much work, and never pay for the blind search.
constexpr int64_t head_start = 1'000'000;

}  // namespace

OptimalSearch::OptimalSearch(const PreparedTask& prepared, double limit)
    : informed_(prepared, AStar::Heuristic::landmark_cut, limit),
      blind_(std::make_unique<AStar>(prepared, AStar::Heuristic::blind, limit)) {}

Status OptimalSearch::step() {
  Status status = informed_.step();
  while (status == Status::running && blind_ &&
         head_start + blind_->work() * informed_work_per_blind < informed_.work()) {
    status = blind_->step();
    blind_won_ = status == Status::solved;
    if (!blind_won_ && blind_->bytes() > most_blind_bytes) blind_.reset();
  }
  return status;
}

std::vector<int> OptimalSearch::best_path() const {
  return blind_won_ ? blind_->best_path() : informed_.best_path();
}

size_t OptimalSearch::bytes() const { return informed_.bytes() + (blind_ ? blind_->bytes() : 0); }

}  // namespace troupe::planning
