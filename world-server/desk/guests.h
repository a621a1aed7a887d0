#pragma once

#include <map>
#include <optional>
#include <string>

#include "run/run.h"

namespace troupe::world {

/// People and outside programs who have a body, with its senses and its limits.
class Guests {
 public:
  Guests(const Settings& settings, Gate& gate, Run& run, Newsroom& newsroom)
      : settings_(settings), gate_(gate), run_(run), newsroom_(newsroom) {}

  // Each of these replies, now or after a tick.
  void join(const Ticket& ticket, const v1::Request::Join& request);
  void act(const Ticket& ticket, const v1::Request::Act& request);
  void leave(const Ticket& ticket, const std::string& agent);
  /// Gives each guest its body in a world that has begun again, and replies after tick 0.
  void rejoin(const Ticket& ticket);

  /// Replies to those who wait for a tick that has now run.
  void publish();
  /// Releases the bodies of clients that have gone. Call it each pulse.
  void review(bus::Seconds now);
  void forget(const Caller& caller);

  /// Whom a lockstep world must wait for, in words; empty if nobody.
  [[nodiscard]] std::string awaited() const;

 private:
  struct Guest {
    Caller caller;
    v1::Request::Join terms;
    ThingId body = 0;
    std::optional<uint64_t> waiting;  ///< The id of the request to answer after the next tick.
    uint64_t waiting_since = 0;       ///< In ticks run.
    std::optional<bus::Seconds> thinking_since;
    uint64_t last_action = 0;
    std::map<uint64_t, uint64_t> actions;  ///< The guest's id for each running one of the world's.
    v1::Perception perception;             ///< Its messages and results: the unacknowledged.
    int messages_sent = 0;                 ///< How many of those the last reply held.
    int results_sent = 0;
    bool last_reply_ended_a_wait = false;
  };

  /// Returns why it cannot be had.
  std::string take_body(Guest& guest);
  void release(const std::string& name, const Guest& guest);
  void start_actions(Guest& guest, const v1::Request::Act& request);
  void collect_post(Guest& guest);
  void perceive(Guest& guest, uint64_t request);
  void wait_for_tick(Guest& guest, uint64_t request);
  [[nodiscard]] bool has_body(const std::string& name, const Guest& guest) const;

  const Settings& settings_;
  Gate& gate_;
  Run& run_;
  Newsroom& newsroom_;
  std::map<std::string, Guest> guests_;
};

}  // namespace troupe::world
