#include "models/x3d/scene.h"

#include <algorithm>

#include "models/numbers.h"
#include "models/x3d/geometry.h"

namespace troupe::models {
namespace {

bool is_one_of(std::string_view kind, std::initializer_list<std::string_view> kinds) {
  return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

bool is_transform(std::string_view kind) {
  return is_one_of(kind, {"Transform", "CADPart", "HAnimHumanoid", "HAnimJoint", "HAnimSite"});
}

bool is_group(std::string_view kind) {
  return is_one_of(kind, {"Group", "StaticGroup", "Anchor", "Billboard", "Collision", "Switch",
                          "LOD", "CADAssembly", "CADLayer", "CADFace", "HAnimSegment"});
}

/// Nodes that are for an X3D browser, and are no part of a thing's shape or colour.
bool is_for_browsers(std::string_view kind) {
  for (const std::string_view family : {"Light", "Viewpoint", "Background", "Sensor",
                                        "Interpolator", "Sequencer", "Trigger", "Info", "Fog"}) {
    if (kind.ends_with(family)) return true;
  }
  return kind.starts_with("Metadata") ||
         is_one_of(kind, {"ROUTE", "IMPORT", "EXPORT", "BooleanFilter", "BooleanToggle", "Sound"});
}

void skip(const Element& element) {
  if (is_for_browsers(element.kind())) return;
  element.warn("<" + excerpt(element.kind()) + "> is not supported here; skipped");
}

Material material_of(const Element& element) {
  Material material{.name = std::string(element.text("DEF"))};
  material.transparency = fraction_of(element.number("transparency", 0));
  if (element.kind() == "PhysicalMaterial") {
    material.diffuse = element.color("baseColor", {1, 1, 1});
    material.roughness = fraction_of(element.number("roughness", 1));
    material.metalness = fraction_of(element.number("metallic", 1));
  } else if (element.kind() == "UnlitMaterial") {
    material.diffuse = {};
    material.emissive = {1, 1, 1};
  } else {
    material.diffuse = element.color("diffuseColor", material.diffuse);
    material.roughness = fraction_of(1 - element.number("shininess", 0.2));
  }
  material.emissive = element.color("emissiveColor", material.emissive);
  return material;
}

/// Walks a scene, making a node for each use of each element, but a mesh or material only once.
class SceneWalk {
 public:
  SceneWalk(Loading& loading, const std::string& file) : loading_(loading), file_(file) {}

  void add(const Element& element, int parent) {
    if (std::find(open_.begin(), open_.end(), element.xml()) != open_.end()) {
      element.refuse(excerpt(element.text("DEF")) + " is used inside itself");
    }
    open_.push_back(element.xml());
    try {
      const std::string_view kind = element.kind();
      if (kind == "Shape") {
        add_shape(element, parent);
      } else if (kind == "Inline") {
        add_inline(element, parent);
      } else if (is_group(kind) || is_transform(kind)) {
        add_group(element, parent);
      } else {
        skip(element);
      }
    } catch (const OverLimit& limit) {
      element.refuse(limit.message);
    }
    open_.pop_back();
  }

 private:
  static Node node_for(const Element& element) {
    Node node{.name = std::string(element.text("DEF")), .visible = element.flag("visible", true)};
    if (is_transform(element.kind())) {
      node.translation = element.vector("translation", {});
      node.rotation = element.rotation("rotation");
      node.scale = element.vector("scale", {1, 1, 1});
      node.center = element.vector("center", {});
      node.scale_orientation = element.rotation("scaleOrientation");
    }
    return node;
  }

  void add_group(const Element& element, int parent) {
    const int group = loading_.add_node(node_for(element), parent);
    const bool is_switch = element.kind() == "Switch";
    const double chosen = is_switch ? element.number("whichChoice", -1) : 0;
    int choice = 0;
    for (const Element& child : element.children()) {
      if (child.kind().starts_with("Metadata") || child.kind() == "ROUTE" ||
          child.text("containerField") == "proxy") {
        continue;
      }
      // Every choice of a Switch gets a node, even an empty one, so that choices can be counted.
      add(child, is_switch ? loading_.add_node({.visible = choice++ == chosen}, group) : group);
      if (element.kind() == "LOD") break;  // The first level has the most detail.
    }
  }

  void add_inline(const Element& element, int parent) {
    const int node = loading_.add_node(node_for(element), parent);
    const std::vector<std::string> choices = element.strings("url");
    if (choices.empty() || !element.flag("load", true)) return;
    for (const std::string& url : choices) {
      const auto name = Loading::resolve(file_, url.substr(0, url.find('#')));
      if (!name || loading_.bytes(*name) == nullptr) continue;
      if (loading_.is_being_read(*name)) element.refuse(excerpt(*name) + " is inlined in itself");
      return loading_.add_file(*name, node);
    }
    element.warn(excerpt(choices[0]) + " is not a file of this scenario; skipped");
  }

  void add_shape(const Element& element, int parent) {
    Node node = node_for(element);
    for (const Element& child : element.children()) {
      if (child.kind() == "Appearance") {
        node.material = material_in(child);
      } else if (node.mesh < 0) {
        node.mesh = mesh_for(child);
      }
    }
    if (node.mesh >= 0 && node.material < 0) node.material = loading_.default_material();
    loading_.add_node(std::move(node), parent);
  }

  int material_in(const Element& appearance) {
    int material = -1;
    for (const Element& child : appearance.children()) {
      if (!child.kind().ends_with("Material")) {
        if (child.kind().ends_with("Texture")) child.warn("textures are not drawn");
      } else if (material < 0 && child.text("containerField") != "backMaterial") {
        const auto [made, fresh] = materials_.emplace(child.xml(), -1);
        if (fresh) made->second = loading_.add_material(material_of(child));
        material = made->second;
      }
    }
    return material;
  }

  int mesh_for(const Element& element) {
    const auto [made, fresh] = meshes_.emplace(element.xml(), -1);
    if (!fresh) return made->second;
    for (const auto read : {primitive_surface, face_set_surface, extrusion_surface}) {
      if (const std::optional<Surface> surface = read(element)) {
        return made->second = loading_.add_mesh(mesh_of(*surface, loading_));
      }
    }
    skip(element);
    return -1;
  }

  Loading& loading_;
  const std::string& file_;
  std::vector<pugi::xml_node> open_;
  std::map<pugi::xml_node, int> meshes_;
  std::map<pugi::xml_node, int> materials_;
};

}  // namespace

void add_x3d(Loading& loading, const Source& source, int parent) {
  Document document(loading, source);
  const Element root(document, document.xml.document_element());
  const std::optional<Element> scene = root.kind() == "Scene" ? root : root.child("Scene");
  if (!scene) root.refuse("an X3D file has a <Scene> inside <X3D>");

  for (const pugi::xml_node xml : root.xml().child("head").children("unit")) {
    const Element unit(document, xml);
    const double factor = unit.number("conversionFactor", 1);
    if (unit.text("category") == "angle") document.radians_per_unit = factor;
    if (unit.text("category") == "length") {
      parent = loading.add_node({.scale = {factor, factor, factor}}, parent);
    }
  }
  SceneWalk walk(loading, source.name());
  for (const Element& element : scene->children()) walk.add(element, parent);
}

}  // namespace troupe::models
