#pragma once

#include <string>

#include "models/model.h"

namespace troupe::stage {

/// A model as the page builds it, names included. The arrays of a mesh are in base64.
[[nodiscard]] std::string model_json(const models::Model& model);

}  // namespace troupe::stage
