#pragma once

#include <gmock/gmock.h>

#include "definition/load.h"
#include "support/files.h"

namespace troupe::definition {

/// Each diagnostic as `line:column: severity: message`, one a line.
inline std::string told(const Loaded& loaded) {
  std::string text;
  for (const Diagnostic& each : loaded.diagnostics) {
    text += std::to_string(each.where.line) + ":" + std::to_string(each.where.column) +
            (each.severity == Severity::error ? ": error: " : ": warning: ") + each.message + "\n";
  }
  return text;
}

/// The model of a definition that must load without a word.
inline Scenario clean(const Loaded& loaded) {
  EXPECT_EQ(told(loaded), "");
  return loaded.scenario ? *loaded.scenario : throw std::runtime_error("it does not load");
}

inline Scenario clean(std::string_view xml) { return clean(load_text(xml)); }

/// Loads from a disk, which is what runs the checker.
inline Loaded checked(std::string_view xml) {
  testing::TemporaryFolder folder;
  return load_files({folder.write("scenario.xml", xml)});
}

inline std::string in_scene(const std::string& entries) {
  return "<scenario><world><scene>\n" + entries + "\n</scene></world></scenario>";
}

inline std::string in_agent(const std::string& components) {
  return "<scenario><world/><agent name='ann'>\n" + components + "\n</agent></scenario>";
}

}  // namespace troupe::definition
