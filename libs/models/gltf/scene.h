#pragma once

#include "base/source.h"
#include "models/loading.h"

namespace troupe::models {

/// Each adds the default scene of a glTF 2 file below a node.
void add_gltf(Loading& loading, const Source& source, int parent);
void add_glb(Loading& loading, const std::string& name, const std::string& bytes, int parent);

}  // namespace troupe::models
