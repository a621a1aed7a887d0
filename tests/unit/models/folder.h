#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "models/read.h"

namespace troupe::models::samples {

/// Files in memory, which remember what was asked for.
struct Folder {
  std::map<std::string, std::string> files;
  std::vector<std::string> asked;

  FileReader reader() {
    return [this](const std::string& name) -> std::optional<std::string> {
      asked.push_back(name);
      const auto found = files.find(name);
      return found == files.end() ? std::nullopt : std::optional(found->second);
    };
  }
  Reading read(const std::string& name) { return read_model(name, reader()); }
};

inline std::string messages_of(const Reading& reading) {
  std::string all;
  for (const Diagnostic& diagnostic : reading.diagnostics) all += diagnostic.text() + "\n";
  return all;
}

inline void expect_bounds(const Model& model, Vec3 low, Vec3 high, double tolerance = 1e-5) {
  const Bounds box = bounds(model);
  for (const auto part : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    EXPECT_NEAR(box.low.*part, low.*part, tolerance);
    EXPECT_NEAR(box.high.*part, high.*part, tolerance);
  }
}

/// What `Model` promises, whatever the file held.
inline void expect_sound(const Reading& reading) {
  ASSERT_NE(reading.model.has_value(), has_errors(reading.diagnostics));
  if (!reading.model) return;
  for (const Mesh& mesh : reading.model->meshes) {
    ASSERT_EQ(mesh.normals.size(), mesh.positions.size());
    ASSERT_TRUE(mesh.colors.empty() || mesh.colors.size() == mesh.positions.size());
    ASSERT_LT(*std::max_element(mesh.indices.begin(), mesh.indices.end()),
              mesh.positions.size() / 3);
  }
  const Bounds box = bounds(*reading.model);
  EXPECT_TRUE(std::isfinite(length(box.high - box.low)));
}

}  // namespace troupe::models::samples
