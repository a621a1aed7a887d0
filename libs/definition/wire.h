#pragma once

#include "definition/load.h"
#include "troupe/world.pb.h"

// Header-only, so that the library itself does not depend on protobuf.
namespace troupe::definition {

inline v1::Bundle to_wire(const Bundle& bundle) {
  v1::Bundle wire;
  for (const auto& root : bundle.roots) wire.add_roots(root);
  for (const auto& [name, content] : bundle.files) {
    auto& file = *wire.add_files();
    file.set_name(name);
    file.set_content(content);
  }
  for (const auto& [name, value] : bundle.parameters) {
    auto& parameter = *wire.add_parameters();
    parameter.set_name(name);
    parameter.set_value(value);
  }
  return wire;
}

inline Bundle from_wire(const v1::Bundle& wire) {
  Bundle bundle{.roots = {wire.roots().begin(), wire.roots().end()}};
  for (const auto& file : wire.files()) bundle.files[file.name()] = file.content();
  for (const auto& each : wire.parameters()) bundle.parameters[each.name()] = each.value();
  return bundle;
}

}  // namespace troupe::definition
