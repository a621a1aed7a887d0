#pragma once

#include "simulation/state.h"
#include "space/crowd.h"

// Locomotion: `walk_to`, `wander`, `step` and `swim_to`.
namespace troupe::world {

/// Begins a walk, and ends any other with `superseded`. `target` is the thing sought, if any.
void set_out(State& state, Body& body, const Action& action, Walk::Way way, Vec3 goal,
             Symbol target = {});
/// Points the walk at a seeded free spot that can be reached. False if none is found.
[[nodiscard]] bool choose_stroll(State& state, Body& body);
/// Ends the walk: well if `reason` is no term.
void end_walk(State& state, Body& body, const Term& reason);
/// Forgets the walk without a result.
void halt(Body& body);

/// The body, which routes only round what it knows, has begun to sense a thing.
void learn_obstacle(const State& state, Body& body, ThingId thing);
/// The body has found a thing absent from its believed place.
void miss_target(State& state, Body& body, Symbol thing);

/// Moves all bodies by one tick. It holds only scratch memory.
class Traffic {
 public:
  void advance(State& state);

 private:
  void move_crowd(State& state);
  void take_step(State& state, Body& body, Vec3 to);

  std::vector<ThingId> seekers_;  ///< Whether they have arrived is known once all have moved.
  space::Crowd crowd_;
  std::vector<space::Body> solid_;
  std::vector<std::pair<uint32_t, bool>> members_;  ///< A solid body's index, and if it walks.
};

}  // namespace troupe::world
