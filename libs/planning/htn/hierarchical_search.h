#pragma once

#include <memory>
#include <optional>

#include "planning/htn/progression.h"

namespace troupe::planning {

/// A search for a way to finish the root activity in a state that meets the task's goal. It has
/// the contract of `Search`, but recursive methods may keep it running when no plan exists.
///
/// Few partially ordered problems need their activities interleaved, and trying that is dear, so
/// a search that takes them in the order written gets every other turn.
class HierarchicalSearch {
 public:
  /// Both must outlive the search.
  HierarchicalSearch(const Task& task, const Hierarchy& hierarchy, Mode mode);

  Status advance(int64_t expansions);
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] int64_t expansions() const { return expansions_; }
  [[nodiscard]] size_t bytes() const;
  [[nodiscard]] const std::optional<HierarchicalPlan>& plan() const { return plan_; }

 private:
  void take_stock(const Progression& progression);

  Mode mode_;
  Outlook outlook_;
  Progression interleaved_;
  std::unique_ptr<Progression> as_written_;
  Status status_ = Status::running;
  int64_t expansions_ = 0;
  std::optional<HierarchicalPlan> plan_;
};

}  // namespace troupe::planning
