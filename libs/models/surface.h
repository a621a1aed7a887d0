#pragma once

#include <span>
#include <vector>

#include "models/loading.h"

namespace troupe::models {

/// Polygons as files give them, on their way to being a mesh.
struct Surface {
  /// Indices into the lists below, which the caller has checked. -1 means none.
  struct Corner {
    int point = 0;
    int normal = -1;
    int color = -1;
  };

  std::vector<Vec3> points;
  std::vector<Vec3> normals;
  std::vector<Color> colors;
  std::vector<Corner> corners;
  std::vector<size_t> face_ends;  ///< Where each face ends in `corners`.
  /// Where normals are not given, faces that meet at a smaller angle, in radians, look smooth.
  double crease_angle = 0;
  bool counter_clockwise = true;
  bool double_sided = false;

  void end_face() { face_ends.push_back(corners.size()); }
  void add_face(std::initializer_list<int> face) {
    for (const int point : face) corners.push_back({point});
    end_face();
  }
};

/// Cuts the faces, concave ones too, into triangles, and gives every vertex a normal.
[[nodiscard]] Mesh mesh_of(const Surface& surface, Loading& loading);

}  // namespace troupe::models
