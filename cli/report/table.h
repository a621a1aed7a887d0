#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace troupe::cli {

using Table = std::vector<std::vector<std::string>>;

/// Prints rows with their columns lined up.
void print_table(const Table& rows, std::ostream& out);

}  // namespace troupe::cli
