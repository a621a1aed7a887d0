#pragma once

#include <vector>

#include "planning/htn/hierarchy.h"
#include "planning/tuple_table.h"

namespace troupe::planning {

/// The activities that are still to be done, and which must wait for which.
///
/// They are kept last first: an entry's successors all come before it, so in a totally ordered
/// network only the end ever changes.
class Network {
 public:
  struct Entry {
    int activity = 0;
    int name = 0;  ///< The caller's, and no part of the network's identity.
    std::vector<int> successors;
  };

  explicit Network(int root) : entries_{{.activity = root}} {}
  /// The network that `store` returned `top` for.
  Network(const TupleTable<int>& cells, int top);
  /// Stores the network as a linked list, which shares its tail with every other that ends the
  /// same way. Equal networks get equal numbers.
  int store(TupleTable<int>& cells) const;

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// The positions of the entries that wait for nothing, in the order in which they were written.
  [[nodiscard]] std::vector<int> ready() const;

  /// Puts the parts of a decomposition in the place of a ready entry. They are named in order,
  /// counting from `first_name`.
  void replace(int position, const Decomposition& decomposition, int first_name);
  /// Takes out a ready entry.
  void remove(int position) { replace(position, {}, 0); }

 private:
  std::vector<Entry> entries_;
};

}  // namespace troupe::planning
