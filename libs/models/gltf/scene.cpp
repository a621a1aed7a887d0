#include "models/gltf/scene.h"

#include <algorithm>
#include <cstring>
#include <glm/gtc/quaternion.hpp>
#include <numeric>

#include "base/angles.h"
#include "models/gltf/asset.h"
#include "models/numbers.h"
#include "models/surface.h"
#include "models/transform.h"

namespace troupe::models {
namespace {

/// glTF's colours are linear.
Color srgb_of(std::span<const double> linear, Color otherwise) {
  if (linear.size() < 3) return otherwise;
  const auto part = [&](size_t i) {
    const double value = fraction_of(linear[i]);
    return fraction_of(value <= 0.0031308 ? 12.92 * value
                                          : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
  };
  return {part(0), part(1), part(2)};
}

Vec3 vector_at(const std::vector<double>& values, size_t i) {
  return {values[i], values[i + 1], values[i + 2]};
}

Rotation rotation_of(const glm::dquat& quaternion) {
  const Vec3 axis{quaternion.x, quaternion.y, quaternion.z};
  return {unit(axis, {0, 0, 1}),
          2 * heading_degrees(quaternion.w, length(axis)) / degrees_per_radian};
}

/// glTF allows only matrices that are a translation, a rotation and a scale.
void take_apart(const std::vector<double>& matrix, Node& node) {
  const std::array axes{vector_at(matrix, 0), vector_at(matrix, 4), vector_at(matrix, 8)};
  const double mirror = dot(cross(axes[0], axes[1]), axes[2]) < 0 ? -1 : 1;
  const Vec3 x = unit(axes[0] * mirror, unit(cross(axes[1], axes[2])));
  const Vec3 y = unit(axes[1], unit(cross(axes[2], axes[0])));
  const Vec3 z = unit(axes[2], unit(cross(axes[0], axes[1])));
  node.translation = vector_at(matrix, 12);
  node.scale = {length(axes[0]) * mirror, length(axes[1]), length(axes[2])};
  node.rotation =
      rotation_of(glm::quat_cast(glm::dmat3(x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z)));
}

/// Walks a glTF scene, making each mesh and material once.
class NodeWalk {
 public:
  NodeWalk(Loading& loading, const Asset& asset)
      : loading_(loading), asset_(asset), content_(asset.content()) {}

  void add_scene(int parent) {
    for (const std::string& extension : content_.extensionsRequired) {
      if (extension.ends_with("_compression")) {
        asset_.refuse("extensionsRequired",
                      excerpt(extension) + " is not supported; export the model without it");
      }
    }
    if (!content_.textures.empty()) asset_.warn("textures", "textures are not drawn");
    if (content_.scenes.empty()) return asset_.warn("scenes", "the file has no scene");
    try {
      const int chosen = std::max(0, content_.defaultScene);
      for (const int node : asset_.entry(content_.scenes, chosen, "scenes").nodes)
        add(node, parent);
    } catch (const OverLimit& limit) {
      asset_.refuse("nodes", limit.message);
    }
  }

 private:
  void add(int index, int parent) {
    const tinygltf::Node& source = asset_.entry(content_.nodes, index, "nodes");
    if (!open_.insert(index).second) {
      asset_.refuse("nodes", "node " + std::to_string(index) + " is its own ancestor");
    }
    const int node = loading_.add_node(node_for(source), parent);
    if (source.mesh >= 0) {
      for (const auto& primitive :
           asset_.entry(content_.meshes, source.mesh, "meshes").primitives) {
        loading_.add_node(
            {.mesh = mesh_for(primitive), .material = material_for(primitive.material)}, node);
      }
    }
    for (const int child : source.children) add(child, node);
    open_.erase(index);
  }

  [[nodiscard]] Node node_for(const tinygltf::Node& source) const {
    const auto has = [&](const std::vector<double>& values, size_t count) {
      const auto in_range = [](double value) { return std::abs(value) <= max_number; };
      if (values.empty()) return false;
      if (values.size() != count || !std::all_of(values.begin(), values.end(), in_range)) {
        asset_.refuse("nodes",
                      "a node's transform needs " + std::to_string(count) + " numbers up to 1e12");
      }
      return true;
    };
    Node node{.name = source.name};
    if (has(source.translation, 3)) node.translation = vector_at(source.translation, 0);
    if (has(source.scale, 3)) node.scale = vector_at(source.scale, 0);
    if (const auto& q = source.rotation; has(q, 4))
      node.rotation = rotation_of({q[3], q[0], q[1], q[2]});
    if (has(source.matrix, 16)) take_apart(source.matrix, node);
    return node;
  }

  int material_for(int index) {
    if (index < 0) return loading_.default_material();
    const tinygltf::Material& source = asset_.entry(content_.materials, index, "materials");
    const auto [made, fresh] = materials_.emplace(index, -1);
    if (!fresh) return made->second;
    const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
    const bool blends = source.alphaMode == "BLEND" && surface.baseColorFactor.size() == 4;
    // A factor that is meant to be multiplied by a texture says little without it.
    const bool glows = source.emissiveTexture.index < 0;
    const bool plain_metal = surface.metallicRoughnessTexture.index < 0;
    return made->second = loading_.add_material(
               {.name = source.name,
                .diffuse = srgb_of(surface.baseColorFactor, {1, 1, 1}),
                .emissive = glows ? srgb_of(source.emissiveFactor, {}) : Color{},
                .transparency = blends ? fraction_of(1 - surface.baseColorFactor[3]) : 0,
                .roughness = fraction_of(surface.roughnessFactor),
                .metalness = plain_metal ? fraction_of(surface.metallicFactor) : 0});
  }

  int mesh_for(const tinygltf::Primitive& primitive) {
    const auto [made, fresh] = meshes_.emplace(&primitive, -1);
    if (!fresh) return made->second;
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
      asset_.warn("meshes", "points and lines are not supported; skipped");
      return -1;
    }
    Surface surface = vertices_of(primitive);
    add_faces(primitive, surface);
    surface.double_sided =
        primitive.material >= 0 &&
        asset_.entry(content_.materials, primitive.material, "materials").doubleSided;
    return made->second = loading_.add_mesh(mesh_of(surface, loading_));
  }

  [[nodiscard]] Surface vertices_of(const tinygltf::Primitive& primitive) const {
    const auto attribute = [&](const char* name) {
      const auto found = primitive.attributes.find(name);
      return found == primitive.attributes.end() ? std::vector<double>{}
                                                 : asset_.numbers(found->second, 3);
    };
    const std::vector<double> positions = attribute("POSITION");
    const std::vector<double> normals = attribute("NORMAL");
    const std::vector<double> colors = attribute("COLOR_0");
    Surface surface;
    for (size_t i = 0; i < positions.size(); i += 3) {
      surface.points.push_back(vector_at(positions, i));
      if (normals.size() == positions.size()) surface.normals.push_back(vector_at(normals, i));
      if (colors.size() == positions.size()) {
        surface.colors.push_back(srgb_of(std::span(colors).subspan(i), {}));
      }
    }
    return surface;
  }

  void add_faces(const tinygltf::Primitive& primitive, Surface& surface) const {
    std::vector<double> indices(surface.points.size());
    std::iota(indices.begin(), indices.end(), 0);
    if (primitive.indices >= 0) indices = asset_.numbers(primitive.indices, 1);
    const bool apart = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    for (size_t i = 0; i + 2 < indices.size(); i += apart ? 3 : 1) {
      std::array places{i, i + 1, i + 2};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) places[0] = 0;
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1)
        std::swap(places[0], places[1]);
      for (const size_t place : places) {
        if (indices[place] < 0 || indices[place] >= static_cast<double>(surface.points.size())) {
          asset_.refuse("meshes", "accessor " + std::to_string(primitive.indices) +
                                      " names a vertex that its mesh does not have");
        }
        const auto point = static_cast<int>(indices[place]);
        surface.corners.push_back(
            {point, surface.normals.empty() ? -1 : point, surface.colors.empty() ? -1 : point});
      }
      surface.end_face();
    }
  }

  Loading& loading_;
  const Asset& asset_;
  const tinygltf::Model& content_;
  std::set<int> open_;
  std::map<const tinygltf::Primitive*, int> meshes_;
  std::map<int, int> materials_;
};

}  // namespace

void add_gltf(Loading& loading, const Source& source, int parent) {
  const Asset asset(loading, source, nullptr);
  NodeWalk(loading, asset).add_scene(parent);
}

void add_glb(Loading& loading, const std::string& name, const std::string& bytes, int parent) {
  constexpr size_t length_at = 12;
  constexpr size_t json_at = 20;
  if (bytes.size() < json_at)
    throw Refusal{{.where = {name}, .message = "the glb file is cut short"}};
  uint32_t json_length = 0;
  std::memcpy(&json_length, &bytes[length_at], sizeof json_length);
  const Source json(name, std::string_view(bytes).substr(json_at, json_length));
  const Asset asset(loading, json, &bytes);
  NodeWalk(loading, asset).add_scene(parent);
}

}  // namespace troupe::models
