#pragma once

#include <deque>
#include <filesystem>
#include <fstream>
#include <string>

#include "troupe/cluster.pb.h"

// A run on disk: a checkpoint or saved run, and the journal of what clients changed after it.
namespace troupe::world {

/// A line that names the format and its version, a checksum, and the message.
[[nodiscard]] std::string encode_run(const v1::SavedRun& run);
/// Throws `bus::UsageError` if the file is no saved run, is of another version, or is damaged.
[[nodiscard]] v1::SavedRun read_run(const std::filesystem::path& file);

class Journal {
 public:
  /// Carries on the journal that follows the checkpoint `id`, and returns the entries that it has,
  /// in order of their ticks. A journal that follows another checkpoint is emptied.
  std::deque<v1::JournalEntry> open(const std::filesystem::path& file, uint64_t id);
  void add(const v1::JournalEntry& entry);

 private:
  std::ofstream out_;
};

}  // namespace troupe::world
