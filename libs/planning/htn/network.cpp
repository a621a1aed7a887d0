#include "planning/htn/network.h"

namespace troupe::planning {

// A cell is the number of the cell before it, an activity, and that activity's successors.
Network::Network(const TupleTable<int>& cells, int top) {
  for (; top >= 0; top = cells[top][0]) {
    const std::span<const int> cell = cells[top];
    entries_.push_back({.activity = cell[1], .successors = {cell.begin() + 2, cell.end()}});
  }
  std::reverse(entries_.begin(), entries_.end());
}

int Network::store(TupleTable<int>& cells) const {
  int top = -1;
  std::vector<int> cell;
  for (const Entry& entry : entries_) {
    cell = {top, entry.activity};
    cell.insert(cell.end(), entry.successors.begin(), entry.successors.end());
    top = cells.insert(cell).first;
  }
  return top;
}

std::vector<int> Network::ready() const {
  std::vector<bool> waits(entries_.size());
  std::vector<int> positions;
  for (int position = static_cast<int>(entries_.size()) - 1; position >= 0; --position) {
    if (!waits[position]) positions.push_back(position);
    for (const int successor : entries_[position].successors) waits[successor] = true;
  }
  return positions;
}

void Network::replace(int position, const Decomposition& decomposition, int first_name) {
  const int count = static_cast<int>(decomposition.parts.size());
  for (size_t later = position + 1; later < entries_.size(); ++later) {
    for (int& successor : entries_[later].successors) {
      if (successor > position) successor += count - 1;
    }
  }
  const std::vector<int> inherited = std::move(entries_[position].successors);
  entries_.insert(entries_.erase(entries_.begin() + position), count, Entry{});
  const auto position_of = [&](int part) { return position + count - 1 - part; };
  for (int part = 0; part < count; ++part) {
    Entry& entry = entries_[position_of(part)];
    entry.activity = decomposition.parts[part];
    entry.name = first_name + part;
    for (const int successor : decomposition.successors[part]) {
      entry.successors.push_back(position_of(successor));
    }
    if (entry.successors.empty()) entry.successors = inherited;
  }
}

}  // namespace troupe::planning
