#include "definition/check/spelling.h"

#include <algorithm>

namespace troupe::definition {

bool is_slip(std::string_view word, std::string_view other) {
  constexpr size_t shortest = 4;
  if (word == other || std::max(word.size(), other.size()) < shortest) return false;
  const auto start = std::mismatch(word.begin(), word.end(), other.begin(), other.end());
  const bool starts_part = start.first == word.begin() || start.first[-1] == '_';
  std::string_view mine(start.first, word.end());
  std::string_view theirs(start.second, other.end());
  while (!mine.empty() && !theirs.empty() && mine.back() == theirs.back()) {
    mine.remove_suffix(1);
    theirs.remove_suffix(1);
  }
  const auto has_digit = [](std::string_view text) {
    return text.find_first_of("0123456789") != text.npos;
  };
  if (has_digit(mine) || has_digit(theirs)) return false;
  if (mine.size() == 2 && theirs.size() == 2) return mine[0] == theirs[1] && mine[1] == theirs[0];
  if (mine.size() == 1 && theirs.size() == 1) {
    const bool is_capital = (mine[0] ^ theirs[0]) == 0x20;
    return is_capital || !(starts_part || (mine[0] >= 'A' && mine[0] <= 'Z'));
  }
  return mine.size() + theirs.size() == 1;
}

}  // namespace troupe::definition
