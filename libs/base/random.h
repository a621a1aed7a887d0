#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

namespace troupe {

/// Scrambles 64 bits (the finaliser of SplitMix64).
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31);
}

/// Folds `value` into a running hash. The result is the same on every machine.
constexpr uint64_t mix(uint64_t hash, uint64_t value) {
  return scramble(hash + 0x9E3779B97F4A7C15ULL + scramble(value));
}

constexpr uint64_t mix(uint64_t hash, std::string_view text) {
  uint64_t folded = 0xCBF29CE484222325ULL;
  for (const char byte : text) {
    folded = (folded ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
  }
  return mix(hash, folded);
}

/// A seeded stream whose whole state is one number. The standard library's distributions differ
/// between implementations, so they cannot be used where a run must repeat.
struct Random {
  uint64_t state = 0;

  /// The stream of one owner (an agent, an item) for one purpose.
  static constexpr Random stream(uint64_t seed, std::string_view owner, std::string_view purpose) {
    return {mix(mix(seed, owner), purpose)};
  }

  constexpr uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15ULL); }
  /// In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr double between(double low, double high) { return low + (high - low) * unit(); }
  /// In [0, count).
  constexpr uint64_t below(uint64_t count) { return next() % count; }
  /// Close to a standard normal draw. A sum of uniform draws avoids the maths library, whose
  /// logarithms may round differently on another machine.
  constexpr double normal() {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += unit();
    return sum;
  }
};

}  // namespace troupe
