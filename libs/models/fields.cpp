// The fields of a model that bindings can set.

#include <algorithm>
#include <charconv>

#include "base/diagnostic.h"
#include "models/model.h"
#include "models/numbers.h"

namespace troupe::models {
namespace {

struct Field {
  std::string_view name;
  size_t numbers;  ///< How many its value has.
  bool of_material;
};

constexpr std::array<Field, 10> bindable_fields{{{"diffuseColor", 3, true},
                                                 {"baseColor", 3, true},
                                                 {"emissiveColor", 3, true},
                                                 {"transparency", 1, true},
                                                 {"translation", 3, false},
                                                 {"rotation", 4, false},
                                                 {"scale", 3, false},
                                                 {"center", 3, false},
                                                 {"visible", 1, false},
                                                 {"whichChoice", 1, false}}};

std::string_view field_part(std::string_view target) {
  return target.substr(target.rfind('.') + 1);
}

const Field* find_field(std::string_view name) {
  if (name.starts_with("set_")) name.remove_prefix(4);
  const auto* found = std::find_if(bindable_fields.begin(), bindable_fields.end(),
                                   [&](const Field& field) { return field.name == name; });
  return found == bindable_fields.end() ? nullptr : found;
}

void assign(Material& material, std::string_view field, const std::vector<double>& value) {
  if (field == "transparency") {
    material.transparency = fraction_of(value[0]);
  } else {
    (field == "emissiveColor" ? material.emissive : material.diffuse) = color_of(value);
  }
}

void assign(Node& node, std::string_view field, const std::vector<double>& value) {
  if (field == "visible") node.visible = value[0] != 0;
  if (value.size() < 3) return;
  const Vec3 vector{value[0], value[1], value[2]};
  if (field == "translation") node.translation = vector;
  if (field == "rotation") node.rotation = {vector, value[3]};
  if (field == "scale") node.scale = vector;
  if (field == "center") node.center = vector;
}

std::string spelt_out(std::initializer_list<double> numbers) {
  std::string text;
  for (const double number : numbers) {
    std::array<char, 32> digits{};
    if (!text.empty()) text += ' ';
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  }
  return text;
}

std::string value_in(const Material& material, std::string_view field) {
  if (field == "transparency") return spelt_out({material.transparency});
  const Color& color = field == "emissiveColor" ? material.emissive : material.diffuse;
  return spelt_out({color[0], color[1], color[2]});
}

std::string value_in(const Node& node, std::string_view field) {
  if (field == "visible") return node.visible ? "true" : "false";
  if (field == "rotation") {
    const auto& [axis, angle] = node.rotation;
    return spelt_out({axis.x, axis.y, axis.z, angle});
  }
  Vec3 vector = node.translation;
  if (field == "scale") vector = node.scale;
  if (field == "center") vector = node.center;
  return spelt_out({vector.x, vector.y, vector.z});
}

/// Which child of a node shows; -1 if none does.
int choice_of(const Model& model, int parent) {
  int choice = 0;
  for (const Node& node : model.nodes) {
    if (node.parent != parent) continue;
    if (node.visible) return choice;
    ++choice;
  }
  return -1;
}

void choose(Model& model, std::string_view name, double choice) {
  std::vector<int> children(model.nodes.size());
  for (Node& node : model.nodes) {
    if (node.parent >= 0 && model.nodes[node.parent].name == name) {
      node.visible = children[node.parent]++ == choice;
    }
  }
}

/// Assigns to each part of that name, and says what is wrong if there is none.
template <typename Part>
std::string assign_all(std::vector<Part>& parts, const std::string& name, const Field& field,
                       const std::vector<double>& value) {
  bool found = false;
  for (Part& part : parts) {
    if (part.name != name) continue;
    assign(part, field.name, value);
    found = true;
  }
  if (found) return {};
  std::vector<std::string> names;
  for (const Part& part : parts) {
    if (!part.name.empty()) names.push_back(part.name);
  }
  return std::string("the model has no ") + (field.of_material ? "material" : "node") + " named " +
         name + did_you_mean(name, names);
}

}  // namespace

std::string set_field(Model& model, std::string_view target, std::string_view value) {
  const size_t dot = target.rfind('.');
  if (dot == std::string_view::npos || dot == 0) {
    return "a target is a name and a field, such as lamp.emissiveColor";
  }
  const Field* field = find_field(field_part(target));
  if (field == nullptr) {
    std::vector<std::string> names;
    names.reserve(bindable_fields.size());
    for (const Field& known : bindable_fields) names.emplace_back(known.name);
    return "the field " + std::string(field_part(target)) + " cannot be set" +
           did_you_mean(field_part(target), names);
  }

  Numbers numbers = parse_numbers(value);
  if (field->name == "visible") {
    const auto flag = parse_flag(value);
    if (!flag) return "visible is true or false";
    numbers = {{*flag ? 1.0 : 0.0}, {}};
  }
  if (!numbers.stray.empty() || numbers.values.size() != field->numbers) {
    return std::string(field->name) + " takes " +
           (field->numbers == 1 ? "one number" : std::to_string(field->numbers) + " numbers");
  }

  const std::string name(target.substr(0, dot));
  if (field->of_material) return assign_all(model.materials, name, *field, numbers.values);
  if (field->name == "whichChoice") choose(model, name, numbers.values[0]);
  return assign_all(model.nodes, name, *field, numbers.values);
}

std::string field_value(const Model& model, std::string_view target) {
  const size_t dot = target.rfind('.');
  const Field* field = find_field(field_part(target));
  if (dot == std::string_view::npos || dot == 0 || field == nullptr) return {};
  const auto is_named = [&](const auto& part) { return part.name == target.substr(0, dot); };
  if (field->of_material) {
    const auto material = std::find_if(model.materials.begin(), model.materials.end(), is_named);
    return material == model.materials.end() ? "" : value_in(*material, field->name);
  }
  const auto node = std::find_if(model.nodes.begin(), model.nodes.end(), is_named);
  if (node == model.nodes.end()) return {};
  if (field->name != "whichChoice") return value_in(*node, field->name);
  return std::to_string(choice_of(model, static_cast<int>(node - model.nodes.begin())));
}

bool changes_shape(std::string_view target) {
  const Field* field = find_field(field_part(target));
  return field != nullptr && !field->of_material;
}

}  // namespace troupe::models
