#include "models/transform.h"

#include "base/angles.h"

namespace troupe::models {

Vec3 rotated(Vec3 p, const Rotation& rotation) {
  const Vec3 axis = unit(rotation.axis);
  if (rotation.angle == 0 || axis == Vec3{}) return p;
  const Vec3 along = axis * dot(axis, p);
  const auto [cosine, sine] = cosine_and_sine(rotation.angle * degrees_per_radian);
  return along + (p - along) * cosine + cross(axis, p) * sine;
}

Vec3 transformed(const Matrix& matrix, Vec3 p) {
  const auto row = [&](size_t i) {
    return matrix[i] * p.x + matrix[4 + i] * p.y + matrix[8 + i] * p.z + matrix[12 + i];
  };
  return {row(0), row(1), row(2)};
}

Matrix product(const Matrix& outer, const Matrix& inner) {
  Matrix result{};
  for (size_t column = 0; column < 4; ++column) {
    for (size_t row = 0; row < 4; ++row) {
      for (size_t i = 0; i < 4; ++i) {
        result[4 * column + row] += outer[4 * i + row] * inner[4 * column + i];
      }
    }
  }
  return result;
}

}  // namespace troupe::models
