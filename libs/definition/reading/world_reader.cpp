#include <algorithm>

#include "definition/ceilings.h"
#include "definition/reading/copies.h"
#include "definition/reading/readers.h"

namespace troupe::definition {
namespace {

using namespace logic::literals;

Vec3 read_dimension(const Fields& owner, Vec3 size) {
  for (const Fields& box : owner.children("dimension")) {
    size = {box.number("x").value_or(size.x), box.number("y").value_or(size.y),
            box.number("z").value_or(size.z)};
  }
  return size;
}

void read_pose(const Fields& fields, Item& item) {
  if (const auto parts = fields.numbers("rotation", 4, 4)) {
    const Vec3 axis{(*parts)[0], (*parts)[1], (*parts)[2]};
    item.rotation_angle = (*parts)[3];
    if (length(axis) > 0 && length(axis) <= ceiling::metres) {
      item.rotation_axis = axis;
    } else if (item.rotation_angle != 0) {
      fields.reject("rotation", "an axis and an angle, as in 0 1 0 1.57");
    }
  }
  if (const auto parts = fields.numbers("scale", 1, 3)) {
    item.scale = {parts->front(), parts->size() == 2 ? 1 : (*parts)[parts->size() / 2],
                  parts->back()};
    if (length(item.scale) > ceiling::metres) fields.reject("scale", "at most 1000000");
  }
}

Item read_item(const Fields& fields) {
  Item item;
  item.class_name = Symbol("item");
  read_representation(fields, item);
  item.where = fields.where();
  item.name = fields.symbol("name");
  item.dimension = read_dimension(fields, {});
  read_pose(fields, item);
  item.velocity = fields.vector("velocity").value_or(Vec3{});
  item.portable = fields.flag("portable").value_or(false);
  item.solid = fields.flag("solid");
  item.opaque = fields.flag("opaque");
  item.lifetime = fields.number("lifetime");
  item.door = fields.symbol("door");
  std::vector<std::string> points;
  for (const AccessPoint& point : item.access_points) points.emplace_back(point.name.name());
  if (const std::string door(item.door.name());
      !door.empty() && std::find(points.begin(), points.end(), door) == points.end()) {
    fields.error("door", "this item has no access point " + door + did_you_mean(door, points));
  }
  return item;
}

void place_items(const Fields& fields, World& world) {
  const Term origin = Term::compound("point"_s, {Term::real(0), Term::real(0), Term::real(0)});
  for (Copies copy(fields, "translation", ceiling::things - world.placements.size());
       copy.next();) {
    const uint32_t item = copy.definition([&] {
      world.items.push_back(read_item(fields));
      return static_cast<uint32_t>(world.items.size() - 1);
    });
    world.placements.push_back({copy.name(), item, copy.place() ? copy.place() : origin});
  }
}

void read_scene(const Fields& scene, World& world) {
  const auto spawns = scene.children("spawnLocation");
  require_distinct_names(spawns, "a spawn location");
  for (const Fields& spawn : spawns) {
    world.spawn_locations.push_back(
        {spawn.symbol("name"), spawn.vector("location").value_or(Vec3{})});
  }
  for (const Fields& item : scene.children("item")) place_items(item, world);
  const auto templates = scene.children("template");
  require_distinct_names(templates, "a template");
  for (const Fields& each : templates) world.templates.push_back(read_item(each));
  for (const Fields& rule : scene.children("rule")) rule.read_rule(world.rules.emplace_back());
  for (const Fields& fields : scene.children("every")) {
    Every& every = world.periodic.emplace_back();
    fields.read_rule(every);
    every.period = fields.number("time").value_or(every.period);
    if (every.period == 0) fields.reject("time", "longer than 0");
  }
  for (const Fields& rules : scene.children("rules")) read_rules(rules, world.clauses);
}

}  // namespace

World read_world(const Fields& fields) {
  World world{.where = fields.where(), .name = fields.text("name").value_or("")};
  world.dimension = read_dimension(fields, world.dimension);
  for (const Fields& box : fields.children("dimension")) {
    if (world.dimension.x == 0) box.reject("x", "more than 0 for a world");
    if (world.dimension.z == 0) box.reject("z", "more than 0 for a world");
  }
  for (const Fields& scene : fields.children("scene")) read_scene(scene, world);
  return world;
}

}  // namespace troupe::definition
