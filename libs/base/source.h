#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace troupe {

/// The largest file that any reader accepts.
constexpr size_t max_file_bytes = size_t{64} << 20;

/// The bytes of a file, or the reason why they cannot be had.
struct FileContent {
  std::optional<std::string> bytes;
  std::string problem;
};

[[nodiscard]] FileContent read_bytes(const std::filesystem::path& file);

/// A user's text file, as UTF-8 with `\n` line ends however it was saved: with a BOM, with CRLF or
/// CR, as UTF-16, or as Latin-1 (Windows-1252), which is assumed for bytes that are not UTF-8.
class Source {
 public:
  Source(std::string name, std::string_view bytes);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  /// An error if the file was saved as UTF-32, which makes `text()` nonsense.
  [[nodiscard]] std::optional<Diagnostic> encoding_error() const;

  /// Line and column of a byte offset into `text()`.
  [[nodiscard]] Location locate(size_t offset) const;
  /// A diagnostic that shows the line at `offset` and underlines `length` characters.
  [[nodiscard]] Diagnostic diagnose(Severity severity, size_t offset, std::string message,
                                    int length = 1) const;

 private:
  [[nodiscard]] size_t characters_before(size_t offset) const;

  std::string name_;
  bool is_utf32_;
  std::string text_;
  std::vector<size_t> line_starts_;
  /// The characters before each block of bytes, so that a column is quick to find in a long line.
  std::vector<size_t> block_starts_;
};

void append_utf8(std::string& text, char32_t code);
[[nodiscard]] bool is_utf8(std::string_view bytes);
[[nodiscard]] size_t count_characters(std::string_view utf8);
/// Only the case of ASCII letters is ignored.
[[nodiscard]] bool same_but_for_case(std::string_view a, std::string_view b);
/// The offset of the first typographic quotation mark, or `npos`.
[[nodiscard]] size_t find_curly_quote(std::string_view text);
/// Whether a comma stands between two digits.
[[nodiscard]] bool has_tight_comma(std::string_view text);

}  // namespace troupe
