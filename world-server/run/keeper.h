#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "bus/descriptor.h"
#include "links/gate.h"
#include "run/run.h"
#include "run/run_file.h"

namespace troupe::world {

/// Keeps the run on disk, so that a restarted world goes on from its last checkpoint and makes
/// again the changes that clients made since.
class Keeper {
 public:
  /// Puts the run where the last checkpoint left it, else where the saved run or the scenario
  /// begins. Throws `bus::UsageError`.
  Keeper(const Settings& settings, Gate& gate, Roster& roster, Run& run);

  /// Begins or completes a checkpoint if one is due. Call it between ticks.
  void tend();
  /// Replies with the next checkpoint.
  void save_for(const Ticket& ticket);
  [[nodiscard]] size_t saves_waiting() const { return savers_.size(); }

  /// Notes a request that has just changed the run.
  void note(const v1::Request& request);
  /// The next request of the journal, if the run has come to where it was made.
  std::optional<v1::Request> due_again();
  [[nodiscard]] bool has_more_to_repeat() const { return !to_repeat_.empty(); }
  /// The run has been reset: what is on disk no longer leads to it.
  void start_over();

 private:
  [[nodiscard]] bool is_due() const;
  void write();
  void note_pace();

  const Settings& settings_;
  Gate& gate_;
  Roster& roster_;
  Run& run_;
  bus::Descriptor claim_;  ///< Keeps other worlds out of the state's folder.
  Journal journal_;
  std::deque<v1::JournalEntry> to_repeat_;
  std::vector<Ticket> savers_;
  bool hurried_ = false;
  std::optional<bus::Clock::time_point> begun_;

  // Of the last checkpoint.
  bus::Clock::time_point written_ = bus::Clock::now();
  uint64_t ticks_run_ = 0;
  bus::Seconds work_{};
  bus::Seconds cost_{};
};

}  // namespace troupe::world
