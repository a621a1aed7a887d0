#include "space/contact.h"

#include <tuple>

#include "space/shapes/convex.h"
#include "space/shapes/mesh.h"
#include "space/shapes/vectors.h"

namespace troupe::space {
namespace {

/// The box round all that `bounds` covered before it `moved` to where it is.
Bounds swept_bounds(const Bounds& bounds, Vec3 moved, double margin) {
  Bounds swept = bounds;
  swept.include(bounds.low - moved);
  swept.include(bounds.high - moved);
  return grown(swept, margin + 1e-6);
}

/// Whether `test` holds for a convex piece of the shape, with its bounds, that lies in `region`.
bool any_piece(const Shape& shape, const Bounds& region,
               FunctionRef<bool(Convex, const Bounds&)> test) {
  if (shape.kind() != Shape::Kind::mesh) {
    return region.overlaps(shape.bounds()) &&
           test([&](Vec3 direction) { return shape.farthest(direction); }, shape.bounds());
  }
  return shape.triangles()->any(
      [&](const Bounds& box) { return region.overlaps(shape.to_world(box)); },
      [&](Triangle triangle) {
        Bounds bounds;
        for (Vec3& p : triangle) bounds.include(p = shape.to_world(p));
        const auto farthest = [&](Vec3 direction) {
          return *std::max_element(triangle.begin(), triangle.end(), [&](Vec3 a, Vec3 b) {
            return dot(a, direction) < dot(b, direction);
          });
        };
        return region.overlaps(bounds) && test(farthest, bounds);
      });
}

/// A shape that is wholly inside a mesh meets none of its triangles.
bool swallowed(const Shape& inner, const Shape& outer) {
  if (outer.kind() != Shape::Kind::mesh) return false;
  const Vec3 sample = inner.kind() == Shape::Kind::mesh
                          ? inner.to_world(inner.triangles()->triangles()[0][0])
                          : inner.centre();
  return outer.triangles()->contains(outer.to_local(sample));
}

}  // namespace

bool touched(const Sweep& a, const Sweep& b, double margin) {
  // Seen from b, only a moves, and a convex piece that moves straight sweeps a convex volume.
  const Vec3 moved = a.moved - b.moved;
  const auto meets_b = [&](Convex piece, const Bounds& bounds) {
    const auto meets_piece = [&](Convex other, const Bounds&) {
      const auto difference = [&](Vec3 direction) {
        const Vec3 back = dot(direction, moved) < 0 ? moved : Vec3{};
        return piece(direction) - back - other(direction * -1);
      };
      return reaches_origin(difference, margin);
    };
    return any_piece(*b.shape, swept_bounds(bounds, moved, margin), meets_piece);
  };
  return any_piece(*a.shape, swept_bounds(b.shape->bounds(), moved * -1, margin), meets_b) ||
         swallowed(*a.shape, *b.shape) || swallowed(*b.shape, *a.shape);
}

std::vector<std::pair<uint32_t, uint32_t>> contacts(std::span<const Sweep> sweeps, double margin) {
  std::vector<Bounds> boxes;
  Rect all;
  for (const Sweep& sweep : sweeps) {
    boxes.push_back(swept_bounds(sweep.shape->bounds(), sweep.moved, margin / 2));
    all.include(flat(boxes.back().centre()));
  }

  // The ground is cut into strips, and each is swept along x.
  const double strips = std::floor(std::sqrt(static_cast<double>(sweeps.size())) / 4) + 1;
  const double strip_width = std::max(2.0, (all.high.z - all.low.z) / strips);
  const auto strip_at = [&](double z) {
    return static_cast<int>(std::max(0.0, std::min((z - all.low.z) / strip_width, strips)));
  };
  std::vector<std::tuple<int, double, uint32_t>> starts;
  for (uint32_t i = 0; i < boxes.size(); ++i) {
    for (int strip = strip_at(boxes[i].low.z); strip <= strip_at(boxes[i].high.z); ++strip) {
      if (!std::isnan(boxes[i].low.x)) starts.emplace_back(strip, boxes[i].low.x, i);
    }
  }
  std::sort(starts.begin(), starts.end());

  std::vector<std::pair<uint32_t, uint32_t>> pairs;
  for (size_t first = 0; first < starts.size(); ++first) {
    const auto [strip, low, i] = starts[first];
    for (size_t second = first + 1; second < starts.size(); ++second) {
      const auto [other_strip, other_low, j] = starts[second];
      if (other_strip != strip || other_low > boxes[i].high.x) break;
      // Two that share several strips are judged in the first.
      if (!boxes[i].overlaps(boxes[j])) continue;
      if (strip_at(std::max(boxes[i].low.z, boxes[j].low.z)) != strip) continue;
      const auto [a, b] = std::minmax(i, j);
      if (touched(sweeps[a], sweeps[b], margin)) pairs.emplace_back(a, b);
    }
  }
  std::sort(pairs.begin(), pairs.end());
  return pairs;
}

}  // namespace troupe::space
