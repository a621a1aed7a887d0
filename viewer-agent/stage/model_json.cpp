#include "stage/model_json.h"

#include <nlohmann/json.hpp>

#include "stage/base64.h"

namespace troupe::stage {
namespace {

using Json = nlohmann::json;

Json json_of(const Vec3& vector) { return {vector.x, vector.y, vector.z}; }

Json json_of(const models::Rotation& rotation) {
  return {rotation.axis.x, rotation.axis.y, rotation.axis.z, rotation.angle};
}

Json json_of(const models::Node& node) {
  return {{"name", node.name},
          {"parent", node.parent},
          {"translation", json_of(node.translation)},
          {"rotation", json_of(node.rotation)},
          {"scale", json_of(node.scale)},
          {"center", json_of(node.center)},
          {"scaleOrientation", json_of(node.scale_orientation)},
          {"visible", node.visible},
          {"mesh", node.mesh},
          {"material", node.material}};
}

Json json_of(const models::Mesh& mesh) {
  return {{"positions", base64(mesh.positions)},
          {"normals", base64(mesh.normals)},
          {"colors", base64(mesh.colors)},
          {"indices", base64(mesh.indices)},
          {"doubleSided", mesh.double_sided}};
}

Json json_of(const models::Material& material) {
  return {{"name", material.name},           {"diffuse", material.diffuse},
          {"emissive", material.emissive},   {"transparency", material.transparency},
          {"roughness", material.roughness}, {"metalness", material.metalness}};
}

template <typename T>
Json json_of(const std::vector<T>& parts) {
  Json list = Json::array();
  for (const T& part : parts) list.push_back(json_of(part));
  return list;
}

}  // namespace

std::string model_json(const models::Model& model) {
  const Json whole = {{"nodes", json_of(model.nodes)},
                      {"meshes", json_of(model.meshes)},
                      {"materials", json_of(model.materials)}};
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace troupe::stage
