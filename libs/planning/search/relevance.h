#pragma once

#include <vector>

#include "planning/task.h"

namespace troupe::planning {

struct ReducedTask {
  Task task;
  std::vector<int> original_operators;  ///< For each operator, its index in the whole task.
};

/// The part of a task that bears on its goal: without operators that cannot help, and without
/// facts that never change or that nothing asks about. Its cheapest plans cost the same.
[[nodiscard]] ReducedTask relevant_part(const Task& task);

}  // namespace troupe::planning
