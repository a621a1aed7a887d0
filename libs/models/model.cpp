#include "models/model.h"

#include <algorithm>
#include <optional>

#include "models/transform.h"

namespace troupe::models {

Matrix Node::matrix() const {
  const auto linear = [&](Vec3 p) {
    p = rotated(p, {scale_orientation.axis, -scale_orientation.angle});
    p = rotated({p.x * scale.x, p.y * scale.y, p.z * scale.z}, scale_orientation);
    return rotated(p, rotation);
  };
  const Vec3 x = linear({1, 0, 0});
  const Vec3 y = linear({0, 1, 0});
  const Vec3 z = linear({0, 0, 1});
  const Vec3 origin = translation + center - linear(center);
  return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1};
}

std::vector<Triangle> triangles(const Model& model) {
  std::vector<Triangle> all;
  std::vector<std::optional<Matrix>> placements;  // Absent for a hidden node.
  for (const Node& node : model.nodes) {
    const std::optional<Matrix> above = node.parent < 0 ? identity : placements[node.parent];
    const auto& placement = placements.emplace_back(
        above && node.visible ? std::optional(product(*above, node.matrix())) : std::nullopt);
    if (!placement || node.mesh < 0) continue;
    const Mesh& mesh = model.meshes[node.mesh];
    const auto corner = [&](size_t i) {
      const float* p = &mesh.positions[3 * size_t{mesh.indices[i]}];
      return transformed(*placement, {p[0], p[1], p[2]});
    };
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
      all.push_back({corner(i), corner(i + 1), corner(i + 2)});
    }
  }
  return all;
}

Bounds bounds(const Model& model) {
  const std::vector<Triangle> all = triangles(model);
  if (all.empty()) return {};
  Vec3 low = all[0][0];
  Vec3 high = low;
  for (const Triangle& triangle : all) {
    for (const Vec3 p : triangle) {
      low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
      high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
  }
  return {low, high};
}

}  // namespace troupe::models
