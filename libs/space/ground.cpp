#include "space/ground.h"

namespace troupe::space {
namespace {

double squared_distance_to_segment(Vec2 p, Vec2 from, Vec2 to) {
  const Vec2 gap = p - nearest_on_segment(p, from, to);
  return dot(gap, gap);
}

bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  return cross(b - a, c - a) * cross(b - a, d - a) < 0 &&
         cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

/// The cheap test that settles most sweeps: all corners are well to one side of the line.
bool lies_to_one_side(std::span<const Vec2> outline, Vec2 from, Vec2 to, double radius) {
  const Vec2 along = to - from;
  double least = infinity;
  double most = -infinity;
  for (const Vec2 corner : outline) {
    const double side = cross(along, corner - from);
    least = std::min(least, side);
    most = std::max(most, side);
  }
  const double gap = std::max(least, -most);
  return gap > 0 && gap * gap > radius * radius * dot(along, along);
}

}  // namespace

Outline convex_hull(std::vector<Vec2> points) {
  std::sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;

  Outline hull;
  for (int half = 0; half < 2; ++half) {
    const size_t kept = hull.size();
    for (const Vec2 p : points) {
      while (hull.size() >= kept + 2 && cross(hull.back() - hull.end()[-2], p - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(p);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  // Corners that differ by rounding alone would make edges of no meaningful direction.
  const auto same = [](Vec2 a, Vec2 b) { return length(a - b) < 1e-7; };
  hull.erase(std::unique(hull.begin(), hull.end(), same), hull.end());
  if (hull.size() > 1 && same(hull.front(), hull.back())) hull.pop_back();
  return hull;
}

bool encloses(std::span<const Vec2> outline, Vec2 p) {
  if (outline.size() < 3) return false;
  Vec2 previous = outline.back();
  for (const Vec2 corner : outline) {
    if (cross(corner - previous, p - previous) <= 1e-12) return false;
    previous = corner;
  }
  return true;
}

Vec2 nearest_on_rim(std::span<const Vec2> outline, Vec2 p) {
  Vec2 previous = outline.back();
  Vec2 best = previous;
  for (const Vec2 corner : outline) {
    const Vec2 candidate = nearest_on_segment(p, previous, corner);
    if (dot(p - candidate, p - candidate) < dot(p - best, p - best)) best = candidate;
    previous = corner;
  }
  return best;
}

Vec2 nearest_in(std::span<const Vec2> outline, Vec2 p) {
  return encloses(outline, p) ? p : nearest_on_rim(outline, p);
}

bool sweep_meets(std::span<const Vec2> outline, Vec2 from, Vec2 to, double radius) {
  if (lies_to_one_side(outline, from, to, radius)) return false;
  Vec2 previous = outline.back();
  for (const Vec2 corner : outline) {
    if (segments_cross(from, to, previous, corner)) return true;
    previous = corner;
  }
  const double limit = radius * radius;
  for (const Vec2 corner : outline) {
    if (squared_distance_to_segment(corner, from, to) <= limit ||
        squared_distance_to_segment(from, previous, corner) <= limit ||
        squared_distance_to_segment(to, previous, corner) <= limit) {
      return true;
    }
    previous = corner;
  }
  return encloses(outline, from);
}

}  // namespace troupe::space
