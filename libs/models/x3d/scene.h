#pragma once

#include "base/source.h"
#include "models/loading.h"

namespace troupe::models {

/// Adds the scene of an X3D file below a node. The reader is our own because Assimp's misreads many
/// ordinary files, and drops the DEF names that bindings need.
void add_x3d(Loading& loading, const Source& source, int parent);

}  // namespace troupe::models
