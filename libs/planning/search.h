#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "planning/plan.h"
#include "planning/task.h"

namespace troupe::planning {

/// A search for a plan of a ground task, run in slices.
///
/// Its whole state is a function of the task, the mode and `expansions()`, however they were
/// sliced: to restore a search, construct it again and advance it by that count.
class Search {
 public:
  Search(const Task& task, Mode mode);
  ~Search();
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;

  /// Spends at most `expansions` more. One expansion takes about as long as estimating one state
  /// and listing its successors, so its time is bounded by the size of the task.
  Status advance(int64_t expansions);

  [[nodiscard]] Status status() const;
  [[nodiscard]] int64_t expansions() const;
  /// The best plan so far. In anytime mode there may be one while the search is still running,
  /// and each is cheaper than the last.
  [[nodiscard]] const std::optional<Plan>& plan() const;
  /// The way to the state that has looked closest to the goal, for a caller who must act before
  /// there is a plan.
  [[nodiscard]] Plan most_promising() const;
  /// About how much memory the visited and waiting states take. It is counted, so it repeats.
  [[nodiscard]] size_t bytes() const;

 private:
  class Phases;
  std::unique_ptr<Phases> phases_;
};

}  // namespace troupe::planning
