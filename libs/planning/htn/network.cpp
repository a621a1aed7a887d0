#include "planning/htn/network.h"

namespace troupe::planning {

Network::Network(std::span<const uint64_t> words) {
  for (size_t next = 0; next < words.size();) {
    const uint64_t header = words[next++];
    Entry& entry = entries_.emplace_back();
    entry.activity = static_cast<int>(header >> 32);
    for (auto count = static_cast<uint32_t>(header); count > 0; --count) {
      entry.successors.push_back(static_cast<int>(words[next++]));
    }
  }
}

void Network::write(std::vector<uint64_t>& words) const {
  for (const Entry& entry : entries_) {
    words.push_back(static_cast<uint64_t>(entry.activity) << 32 | entry.successors.size());
    words.insert(words.end(), entry.successors.begin(), entry.successors.end());
  }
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
