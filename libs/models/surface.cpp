#include "models/surface.h"

#include <algorithm>
#include <numbers>

#include "models/transform.h"

namespace troupe::models {
namespace {

struct Face {
  size_t begin = 0;  ///< In the builder's corners.
  size_t end = 0;
  Vec3 normal;
};

class MeshBuilder {
 public:
  MeshBuilder(const Surface& surface, Loading& loading) : surface_(surface), loading_(loading) {}

  Mesh build() {
    gather_faces();
    mesh_.double_sided = surface_.double_sided;
    vertices_at_.resize(surface_.points.size());
    std::vector<uint32_t> ring;
    for (const Face& face : faces_) {
      ring.clear();
      for (size_t i = face.begin; i < face.end; ++i) ring.push_back(vertex(corners_[i], face));
      triangulate(ring, face.normal);
    }
    return std::move(mesh_);
  }

 private:
  /// Keeps the faces that have an area, counter-clockwise and without repeated corners.
  void gather_faces() {
    loading_.spend(20 * (surface_.corners.size() + surface_.points.size()));
    faces_at_.resize(surface_.points.size());
    const auto place = [&](const Surface::Corner& corner) { return surface_.points[corner.point]; };
    size_t next = 0;
    size_t triangle_count = 0;
    for (const size_t end : surface_.face_ends) {
      const size_t begin = corners_.size();
      for (; next < end; ++next) {
        const Surface::Corner& corner = surface_.corners[next];
        if (corners_.size() == begin || place(corner) != place(corners_.back())) {
          corners_.push_back(corner);
        }
      }
      if (corners_.size() > begin && place(corners_.back()) == place(corners_[begin])) {
        corners_.pop_back();
      }
      if (!surface_.counter_clockwise) std::reverse(corners_.begin() + begin, corners_.end());
      Vec3 area;
      for (size_t i = begin + 2; i < corners_.size(); ++i) {
        const Vec3 origin = place(corners_[begin]);
        area = area + cross(place(corners_[i - 1]) - origin, place(corners_[i]) - origin);
      }
      if (unit(area) == Vec3{}) continue;
      Loading::expect_triangles(triangle_count += corners_.size() - begin - 2);
      for (size_t i = begin; i < corners_.size(); ++i) {
        faces_at_[corners_[i].point].push_back(faces_.size());
      }
      faces_.push_back({begin, corners_.size(), unit(area)});
    }
  }

  Vec3 normal_at(const Surface::Corner& corner, const Face& face) {
    if (corner.normal >= 0) return unit(surface_.normals[corner.normal], face.normal);
    constexpr size_t most_faces_smoothed = 512;
    const std::vector<uint32_t>& around = faces_at_[corner.point];
    if (surface_.crease_angle <= 0 || around.size() > most_faces_smoothed) return face.normal;
    loading_.spend(around.size());
    Vec3 sum;
    for (const uint32_t other : around) {
      if (dot(faces_[other].normal, face.normal) >= smooth_from_) sum = sum + faces_[other].normal;
    }
    return unit(sum, face.normal);
  }

  /// Corners at one point share a vertex if they look the same.
  uint32_t vertex(const Surface::Corner& corner, const Face& face) {
    const auto floats = [](Vec3 v) {
      return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    };
    const auto normal = floats(normal_at(corner, face));
    const Color color = corner.color < 0 ? Color{1, 1, 1} : surface_.colors[corner.color];
    const bool colored = !surface_.colors.empty();
    std::vector<uint32_t>& made = vertices_at_[corner.point];
    for (const uint32_t i : made) {
      if (std::equal(normal.begin(), normal.end(), &mesh_.normals[3 * size_t{i}]) &&
          (!colored || std::equal(color.begin(), color.end(), &mesh_.colors[3 * size_t{i}]))) {
        return i;
      }
    }
    const auto index = static_cast<uint32_t>(places_.size());
    constexpr size_t most_shared = 16;
    if (made.size() < most_shared) made.push_back(index);
    const auto position = floats(places_.emplace_back(surface_.points[corner.point]));
    mesh_.positions.insert(mesh_.positions.end(), position.begin(), position.end());
    mesh_.normals.insert(mesh_.normals.end(), normal.begin(), normal.end());
    if (colored) mesh_.colors.insert(mesh_.colors.end(), color.begin(), color.end());
    return index;
  }

  /// Clips ears off the polygon until it is convex, and fans out what is left.
  void triangulate(std::vector<uint32_t>& ring, Vec3 normal) {
    const auto turn = [&](Vec3 a, Vec3 b, Vec3 c) { return dot(cross(b - a, c - a), normal); };
    const auto at = [&](size_t i) { return places_[ring[i % ring.size()]]; };
    const auto is_ear = [&](size_t i) {
      const Vec3 a = at(i);
      const Vec3 b = at(i + 1);
      const Vec3 c = at(i + 2);
      loading_.spend(ring.size());
      return turn(a, b, c) >= 0 && std::none_of(ring.begin(), ring.end(), [&](uint32_t other) {
               const Vec3 p = places_[other];
               return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && p != a &&
                      p != b && p != c;
             });
    };
    bool convex = true;
    for (size_t i = 0; i < ring.size(); ++i) convex &= turn(at(i), at(i + 1), at(i + 2)) >= 0;

    // A polygon that crosses itself may run out of ears.
    size_t misses = 0;
    for (size_t i = 0; !convex && ring.size() > 3 && misses < ring.size(); ++i) {
      ++misses;
      if (!is_ear(i)) continue;
      const size_t tip = (i + 1) % ring.size();
      mesh_.indices.insert(mesh_.indices.end(),
                           {ring[i % ring.size()], ring[tip], ring[(i + 2) % ring.size()]});
      ring.erase(ring.begin() + tip);
      misses = 0;
    }
    for (size_t i = 2; i < ring.size(); ++i) {
      mesh_.indices.insert(mesh_.indices.end(), {ring[0], ring[i - 1], ring[i]});
    }
  }

  const Surface& surface_;
  Loading& loading_;
  double smooth_from_ = std::cos(std::min(surface_.crease_angle, std::numbers::pi)) - 1e-9;
  std::vector<Surface::Corner> corners_;
  std::vector<Face> faces_;
  std::vector<std::vector<uint32_t>> faces_at_;
  std::vector<std::vector<uint32_t>> vertices_at_;
  std::vector<Vec3> places_;
  Mesh mesh_;
};

}  // namespace

Mesh mesh_of(const Surface& surface, Loading& loading) {
  return MeshBuilder(surface, loading).build();
}

}  // namespace troupe::models
