#include "definition/markup/snippet.h"

#include <algorithm>

namespace troupe::definition {
namespace {

char lower(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 32) : character;
}

}  // namespace

std::vector<Snippet::Piece>::const_iterator Snippet::piece_at(size_t offset) const {
  return std::upper_bound(pieces_.begin(), pieces_.end(), offset,
                          [](size_t at, const Piece& piece) { return at < piece.begin; }) -
         1;
}

Spot Snippet::spot(size_t offset) const {
  if (pieces_.empty()) return start_;
  const Piece& piece = *piece_at(offset);
  return {start_.source, piece.offset + (piece.written ? offset - piece.begin : 0)};
}

void Snippet::append_written(std::string_view text, size_t offset) {
  if (text.empty()) return;
  pieces_.push_back({text_.size(), offset, true});
  text_ += text;
}

void Snippet::append_replaced(std::string_view text, size_t offset) {
  if (text.empty()) return;
  pieces_.push_back({text_.size(), offset, false});
  text_ += text;
}

void Snippet::append_part(const Snippet& other, size_t begin, size_t end) {
  while (begin < end) {
    const auto piece = other.piece_at(begin);
    const size_t stop = piece + 1 == other.pieces_.end() ? end : std::min(end, piece[1].begin);
    pieces_.push_back({text_.size(), other.spot(begin).offset, piece->written});
    text_.append(other.text_, begin, stop - begin);
    begin = stop;
  }
}

bool is_blank(char character) { return character == ' ' || character == '\t' || character == '\n'; }

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower);
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, begin), text.size());
    if (const auto part = trimmed(text.substr(begin, end - begin)); !part.empty()) {
      parts.push_back(part);
    }
    begin = end + 1;
  }
  return parts;
}

}  // namespace troupe::definition
