#pragma once

#include <cstddef>
#include <cstdint>

namespace troupe::planning {

/// Thrown when grounding has used up its allowance. It never leaves the library.
struct AllowanceSpent {};

/// Bounds the memory and time of grounding, which can be exponential in the size of a domain.
/// Both are counted rather than measured, so the same files always get the same answer.
class Allowance {
 public:
  /// Time is bounded in proportion to memory: one step for every four bytes.
  explicit Allowance(size_t bytes)
      : bytes_(static_cast<int64_t>(bytes)), steps_(static_cast<int64_t>(bytes / 4)) {}

  void step() {
    if (--steps_ < 0) throw AllowanceSpent{};
  }
  void hold(size_t bytes) {
    // What is ground is copied twice more, for the search and its heuristics.
    bytes_ -= 3 * static_cast<int64_t>(bytes);
    if (bytes_ < 0) throw AllowanceSpent{};
  }

 private:
  int64_t bytes_;
  int64_t steps_;
};

}  // namespace troupe::planning
