#pragma once

#include <map>
#include <string>
#include <vector>

namespace troupe::definition {

/// One mistake that could be made in a file.
struct Mutation {
  struct Edit {
    size_t offset = 0;
    size_t size = 0;
    std::string text;
  };
  std::vector<Edit> edits;  ///< In falling order of offset. None adds or removes a line.
  int line = 0;             ///< Where the checker should point.

  [[nodiscard]] std::string applied_to(std::string text) const {
    for (const Edit& edit : edits) text.replace(edit.offset, edit.size, edit.text);
    return text;
  }
};

/// Every mistake that can be made in a definition, by kind. It shares only the two parsers with the
/// checker, and knows the language from lists of its own.
[[nodiscard]] std::map<std::string, std::vector<Mutation>> possible_mistakes(
    const std::string& file_name, const std::string& text);

}  // namespace troupe::definition
