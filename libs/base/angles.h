#pragma once

#include <cmath>
#include <numbers>

// Trigonometry from the four operations and the square root alone. The maths library may round
// differently on another machine, which would change traces.
namespace troupe {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

struct CosineAndSine {
  double cosine = 1;
  double sine = 0;
};

/// The same direction, in [0, 360).
inline double wrapped_degrees(double degrees) {
  const double rest = std::fmod(degrees, 360);
  const double wrapped = rest < 0 ? rest + 360 : rest;
  return wrapped > 0 && wrapped < 360 ? wrapped : 0;
}

/// Exact at each multiple of 90 degrees.
inline CosineAndSine cosine_and_sine(double degrees) {
  const double wrapped = wrapped_degrees(degrees);
  const int quarters = static_cast<int>(std::floor(wrapped / 90 + 0.5));
  const double x = (wrapped - 90 * quarters) / degrees_per_radian;
  double cosine = 1;
  double sine = 1;
  for (int n = 18; n > 0; n -= 2) {
    cosine = 1 - cosine * x * x / (n * (n - 1));
    sine = 1 - sine * x * x / (n * (n + 1));
  }
  sine *= x;
  switch (quarters % 4) {
    case 0:
      return {cosine, sine};
    case 1:
      return {-sine, cosine};
    case 2:
      return {-cosine, -sine};
    default:
      return {sine, -cosine};
  }
}

/// The angle from +x toward +z, in [0, 360); 0 if there is no direction.
inline double heading_degrees(double x, double z) {
  const double along = std::abs(x);
  const double across = std::abs(z);
  if (along == 0 && across == 0) return 0;
  double tangent = across <= along ? across / along : along / across;
  // Halving the angle twice makes the series converge within a dozen terms.
  for (int i = 0; i < 2; ++i) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double series = 0;
  for (int n = 23; n > 0; n -= 2) series = 1.0 / n - tangent * tangent * series;
  double degrees = along == across ? 45 : 4 * tangent * series * degrees_per_radian;
  if (across > along) degrees = 90 - degrees;
  if (x < 0) degrees = 180 - degrees;
  return wrapped_degrees(z < 0 ? -degrees : degrees);
}

}  // namespace troupe
