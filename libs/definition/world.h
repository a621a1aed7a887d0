#pragma once

#include "definition/model.h"

namespace troupe::definition {

/// An item or a template. The copies that a `count` makes share one `Item` unless `${i}` makes
/// them differ in more than their place.
struct Item : Representation {
  Location where;
  Symbol name;
  Vec3 dimension;  ///< All zero: the shape of the models, or a point.
  Vec3 rotation_axis{0, 1, 0};
  double rotation_angle = 0;  ///< Radians.
  Vec3 scale{1, 1, 1};
  Vec3 velocity;
  bool portable = false;
  std::optional<bool> solid;  ///< Unset: true if it has a shape and is not portable.
  std::optional<bool> opaque;
  std::optional<double> lifetime;
  Symbol door;  ///< The access point that opens it; empty if it is no door.
};

/// One item of the opening scene.
struct Placement {
  Symbol name;
  uint32_t item = 0;
  Term place;  ///< A vector is given as point(X, Y, Z).
};

struct SpawnLocation {
  Symbol name;
  Vec3 location;
};

struct Every : Rule {
  double period = 1;
};

struct World {
  Location where;
  std::string name;
  Vec3 dimension{100, 10, 100};
  std::vector<SpawnLocation> spawn_locations;
  std::vector<Item> items;
  std::vector<Placement> placements;
  std::vector<Item> templates;
  std::vector<Rule> rules;
  std::vector<Every> periodic;
  logic::RuleSet clauses;  ///< From `<rules>` in the scene: usable in the world's conditions.
};

}  // namespace troupe::definition
