#pragma once

#include <vector>

#include "logic/bindings.h"
#include "logic/syntax.h"

namespace troupe::logic {

/// When two solutions of a `when` count as the same.
struct SolutionKey {
  std::vector<uint32_t> variables;
  bool with_floats = false;

  /// For an entry: the variables of `key` (no term if it has none), floats included; else the named
  /// variables of `when`, floats aside.
  static SolutionKey of_entry(const Term& when, const Term& key, const VariableNames& names);

  /// A term that is equal for solutions that are the same. Without variables it allocates nothing.
  [[nodiscard]] Term of(const Bindings& solution) const;
};

}  // namespace troupe::logic
