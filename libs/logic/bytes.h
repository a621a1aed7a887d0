#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "logic/codec.h"

/// The pieces of which encoded terms and snapshots are made. Each `take_` function removes what it
/// reads from the front of `rest`, and throws `Malformed` if it is not there.
namespace troupe::logic::bytes {

inline void put_varint(std::string& out, uint64_t value) {
  for (; value >= 0x80; value >>= 7) out.push_back(static_cast<char>(value | 0x80));
  out.push_back(static_cast<char>(value));
}

inline void put_real(std::string& out, double value) {
  const auto bits = std::bit_cast<uint64_t>(value);
  char buffer[8];
  for (int i = 0; i < 8; ++i) buffer[i] = static_cast<char>(bits >> i * 8);
  out.append(buffer, 8);
}

inline void put_text(std::string& out, std::string_view text) {
  put_varint(out, text.size());
  out.append(text);
}

inline std::string_view take(std::string_view& rest, uint64_t size) {
  if (size > rest.size()) throw Malformed("the data ends too soon");
  const std::string_view front = rest.substr(0, size);
  rest.remove_prefix(size);
  return front;
}

inline uint64_t take_varint(std::string_view& rest) {
  uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take(rest, 1)[0]);
    value |= uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return value;
  }
  throw Malformed("a number is longer than ten bytes");
}

/// A number of items, each of which takes at least a byte.
inline size_t take_count(std::string_view& rest) {
  const uint64_t count = take_varint(rest);
  if (count > rest.size()) throw Malformed("the data ends too soon");
  return count;
}

inline double take_real(std::string_view& rest) {
  const std::string_view front = take(rest, 8);
  uint64_t bits = 0;
  for (int i = 0; i < 8; ++i) bits |= uint64_t{static_cast<unsigned char>(front[i])} << i * 8;
  return std::bit_cast<double>(bits);
}

inline std::string_view take_text(std::string_view& rest) { return take(rest, take_varint(rest)); }

void put_term(std::string& out, const Term& term);
Term take_term(std::string_view& rest);

}  // namespace troupe::logic::bytes
