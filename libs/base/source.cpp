#include "base/source.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iterator>

namespace troupe {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

constexpr size_t block_bytes = 64;

/// The size of the UTF-8 character that `bytes` start with, or 0 if there is none.
size_t character_size(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t size = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
  const bool is_whole =
      bytes.size() >= size && std::all_of(bytes.begin() + 1, bytes.begin() + size, is_continuation);
  return is_whole ? size : 0;
}

/// The evidence for and against UTF-8.
struct Utf8Tally {
  size_t wide_characters = 0;
  size_t stray_bytes = 0;
};

Utf8Tally tally_utf8(std::string_view bytes) {
  Utf8Tally tally;
  while (!bytes.empty()) {
    const size_t size = character_size(bytes);
    if (size == 0) ++tally.stray_bytes;
    if (size > 1) ++tally.wide_characters;
    bytes.remove_prefix(std::max<size_t>(size, 1));
  }
  return tally;
}

/// By the byte order mark, or by a first character of ASCII that takes four bytes.
bool is_utf32(std::string_view bytes) {
  if (bytes.size() < 4) return false;
  const auto byte = [&](size_t at) { return static_cast<uint32_t>(bytes[at] & 0xFF); };
  const auto can_begin = [](uint32_t code) {
    return code == 0xFEFF || (code >= '\t' && code <= '~');
  };
  return can_begin(byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24) ||
         can_begin(byte(3) | byte(2) << 8 | byte(1) << 16 | byte(0) << 24);
}

std::string from_utf16(std::string_view bytes, bool little_endian) {
  const auto unit = [&](size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return little_endian ? second << 8 | first : first << 8 | second;
  };
  std::string text;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    } else if ((code & 0xF800) == 0xD800) {
      code = 0xFFFD;
    }
    append_utf8(text, code);
  }
  return text;
}

/// With `keeps_utf8`, only the bytes that are no part of a UTF-8 character are converted.
std::string from_windows_1252(std::string_view bytes, bool keeps_utf8) {
  constexpr std::u32string_view high = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  while (!bytes.empty()) {
    const size_t kept = keeps_utf8 ? character_size(bytes) : 0;
    const auto byte = static_cast<unsigned char>(bytes[0]);
    text += bytes.substr(0, kept);
    if (kept == 0) append_utf8(text, byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte);
    bytes.remove_prefix(std::max<size_t>(kept, 1));
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), true);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), false);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return from_utf16(bytes, bytes[1] == 0);
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const Utf8Tally tally = tally_utf8(bytes);
  if (tally.stray_bytes == 0) return std::string(bytes);
  // One pasted byte must not garble a UTF-8 file, yet Latin-1 can look like UTF-8 here and there.
  return from_windows_1252(bytes, tally.wide_characters > tally.stray_bytes);
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int rest = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> rest) | (code >> (6 * rest)));
  for (int i = rest - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

bool is_utf8(std::string_view bytes) { return tally_utf8(bytes).stray_bytes == 0; }

size_t count_characters(std::string_view utf8) {
  return utf8.size() - std::count_if(utf8.begin(), utf8.end(), is_continuation);
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  const auto lowered = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lowered(x) == lowered(y); });
}

size_t find_curly_quote(std::string_view text) {
  size_t first = std::string_view::npos;
  for (const std::string_view quote : {"“", "”", "„", "‘", "’", "‚", "«", "»"}) {
    first = std::min(first, text.find(quote));
  }
  return first;
}

bool has_tight_comma(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1])) return true;
  }
  return false;
}

FileContent read_bytes(const std::filesystem::path& file) {
  std::error_code error;
  if (std::filesystem::is_directory(file, error)) return {.problem = "it is a folder"};
  std::ifstream in(file, std::ios::binary);
  if (!in) return {.problem = std::strerror(errno)};
  std::string bytes;
  std::string block(size_t{1} << 16, '\0');
  while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0) {
    bytes.append(block, 0, in.gcount());
    if (bytes.size() > max_file_bytes) return {.problem = "it is larger than the limit of 64 MB"};
  }
  return {.bytes = std::move(bytes)};
}

Source::Source(std::string name, std::string_view bytes)
    : name_(std::move(name)), is_utf32_(is_utf32(bytes)), line_starts_{0} {
  const std::string raw = decoded(bytes);
  text_.reserve(raw.size());
  for (size_t i = 0; i < raw.size(); ++i) {
    if (raw[i] == '\r' && i + 1 < raw.size() && raw[i + 1] == '\n') continue;
    text_ += raw[i] == '\r' ? '\n' : raw[i];
    if (text_.back() == '\n') line_starts_.push_back(text_.size());
  }
  for (size_t at = 0, characters = 0; at <= text_.size(); at += block_bytes) {
    block_starts_.push_back(characters);
    characters += count_characters(std::string_view(text_).substr(at, block_bytes));
  }
}

std::optional<Diagnostic> Source::encoding_error() const {
  if (!is_utf32_) return std::nullopt;
  return Diagnostic{.where = {name_, 1, 1},
                    .message = "this file is in UTF-32, which is not read; save it as UTF-8"};
}

size_t Source::characters_before(size_t offset) const {
  const size_t rest = offset % block_bytes;
  return block_starts_[offset / block_bytes] +
         count_characters(std::string_view(text_).substr(offset - rest, rest));
}

Location Source::locate(size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto after = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  const size_t characters = characters_before(offset) - characters_before(after[-1]);
  return {name_, static_cast<int>(after - line_starts_.begin()), static_cast<int>(characters) + 1};
}

Diagnostic Source::diagnose(Severity severity, size_t offset, std::string message,
                            int length) const {
  constexpr size_t longest_shown = 400;
  Location where = locate(offset);
  const size_t start = line_starts_[where.line - 1];
  const size_t size = std::min(text_.find('\n', start), text_.size()) - start;
  return {severity, std::move(where), std::move(message),
          size <= longest_shown ? text_.substr(start, size) : "", length};
}

}  // namespace troupe
