#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::cli {

using Table = std::vector<std::vector<std::string>>;

/// With a space in place of each control character.
[[nodiscard]] std::string on_one_line(std::string text);
/// Cuts text to so many characters, with an ellipsis.
[[nodiscard]] std::string shortened(std::string text, size_t letters);

/// Prints rows with their columns lined up, one to a line.
void print_table(const Table& rows, std::ostream& out);

}  // namespace troupe::cli
