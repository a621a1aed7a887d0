#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

// A crowd does not fit in the cache, so loops over one start fetching what they will soon read.
namespace troupe {

inline constexpr size_t cache_line = 64;

inline void prefetch_bytes(const void* start, size_t size) {
  const auto* bytes = static_cast<const char*>(start);
  for (size_t offset = 0; offset < std::min(size, 8 * cache_line); offset += cache_line) {
    __builtin_prefetch(bytes + offset);
  }
}

template <typename Object>
void prefetch(const Object& object) {
  prefetch_bytes(&object, sizeof object);
}

/// For a large object that keeps what is read most in its first two cache lines.
template <typename Object>
void prefetch_head(const Object& object) {
  prefetch_bytes(&object, 2 * cache_line);
}

template <typename Element>
void prefetch_elements(const std::vector<Element>& elements) {
  prefetch_bytes(elements.data(), elements.size() * sizeof(Element));
}

}  // namespace troupe
