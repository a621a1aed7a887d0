#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "definition/scenario.h"

namespace troupe::definition {

/// Everything needed to load a definition without touching a disk.
struct Bundle {
  std::vector<std::string> roots;  ///< One scenario, or a world and agent files.
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> parameters;

  bool operator==(const Bundle&) const = default;
};

struct Loaded {
  Bundle bundle;
  std::shared_ptr<const Scenario> scenario;  ///< Null if there is an error.
  Diagnostics diagnostics;
};

/// Reads the files and all that they name, models included, and runs every check. A folder stands
/// for its `scenario.xml`.
[[nodiscard]] Loaded load_files(const std::vector<std::string>& files,
                                const std::map<std::string, std::string>& parameters = {});

/// Loads from the bundle alone. It finds every error outside the model files, which it does not
/// open, and skips the checks that only warn.
[[nodiscard]] Loaded load_bundle(Bundle bundle);
/// The same, with all the warnings that `load_files` gives.
[[nodiscard]] Loaded check_bundle(Bundle bundle);

/// `load_bundle` of one file called `scenario.xml`.
[[nodiscard]] Loaded load_text(std::string_view xml);

}  // namespace troupe::definition
