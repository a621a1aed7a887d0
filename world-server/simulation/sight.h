#pragma once

#include "simulation/state.h"
#include "space/point_grid.h"

namespace troupe::world {

/// Finds what each body sees, is near, touches and holds, and posts what changed.
///
/// The search reads the state and writes only each observer's own list, so a large world shares it
/// among threads. Their findings are joined in a fixed order. It holds only scratch memory.
class Sight {
 public:
  explicit Sight(unsigned threads) : threads_(std::max(1U, threads)) {}

  void look(State& state);

  /// Where everything was at the last look.
  [[nodiscard]] const space::PointGrid& grid() const { return grid_; }

 private:
  /// One thread's scratch and findings.
  struct alignas(64) Survey {
    struct Change {
      uint32_t body = 0;
      Sensed now;
      bool is_new = false;
    };
    std::vector<Change> changes;
    std::vector<Outbox::Sighting> sightings;
    std::vector<std::pair<uint32_t, Symbol>> absences;
    std::vector<uint32_t> candidates;
    std::vector<space::Handle> shapes;
    std::vector<Sensed> sensed;
  };

  struct Observer {
    uint32_t body = 0;
    uint32_t place = 0;  ///< In the grid.
  };

  void survey(State& state, std::span<const Observer> observers, Survey& into) const;
  void search(const State& state, const Body& body, space::Vec2 from, Survey& into) const;
  static void compare(const State& state, Body& body, uint32_t index, Survey& into);
  static void post(State& state, const Survey& survey);

  unsigned threads_;
  space::PointGrid grid_;
  std::vector<Observer> observers_;
  std::vector<Survey> surveys_;
};

/// Posts all that the body senses, as if each were new.
void restate_senses(const State& state, const Body& body, Outbox& outbox);

/// Where the body takes a thing that it senses to be.
[[nodiscard]] Vec3 perceived_position(const State& state, const Body& body, Sensed sensed);

}  // namespace troupe::world
