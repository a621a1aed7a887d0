#include "planning/htn/hierarchical_search.h"

namespace troupe::planning {
namespace {

bool is_totally_ordered(const Decomposition& decomposition) {
  for (int part = 1; part < std::ssize(decomposition.parts); ++part) {
    const std::vector<int>& after_previous = decomposition.successors[part - 1];
    if (std::count(after_previous.begin(), after_previous.end(), part) == 0) return false;
  }
  return true;
}

}  // namespace

HierarchicalSearch::HierarchicalSearch(const Task& task, const Hierarchy& hierarchy, Mode mode)
    : mode_(mode),
      outlook_(task, hierarchy),
      interleaved_(task, hierarchy, outlook_, mode, Progression::Order::any) {
  const std::vector<Decomposition>& all = hierarchy.decompositions;
  if (mode != Mode::optimal && !std::all_of(all.begin(), all.end(), is_totally_ordered)) {
    as_written_ = std::make_unique<Progression>(task, hierarchy, outlook_, mode,
                                                Progression::Order::as_written);
  }
  take_stock(interleaved_);
}

Status HierarchicalSearch::advance(int64_t expansions) {
  for (; expansions > 0 && status_ == Status::running; --expansions) {
    Progression& next = as_written_ && expansions_ % 2 == 0 ? *as_written_ : interleaved_;
    ++expansions_;
    next.advance(1);
    take_stock(next);
    if (as_written_ && as_written_->status() != Status::running) as_written_.reset();
  }
  return status_;
}

void HierarchicalSearch::take_stock(const Progression& progression) {
  const std::optional<Plan>& path = progression.path();
  if (path && (!plan_ || path->cost < plan_->cost)) plan_ = progression.plan_of(*path);
  status_ = plan_ && mode_ == Mode::satisficing ? Status::solved : interleaved_.status();
}

size_t HierarchicalSearch::bytes() const {
  return interleaved_.bytes() + (as_written_ ? as_written_->bytes() : 0);
}

}  // namespace troupe::planning
