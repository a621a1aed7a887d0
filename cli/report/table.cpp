#include "report/table.h"

#include <algorithm>

#include "base/source.h"

namespace troupe::cli {

std::string on_one_line(std::string text) {
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  std::replace_if(text.begin(), text.end(), is_control, ' ');
  return text;
}

std::string shortened(std::string text, size_t letters) {
  if (count_characters(text) <= letters) return text;
  size_t end = 0;
  for (size_t kept = 0; kept + 1 < letters; ++kept) {
    ++end;
    while ((text[end] & 0xC0) == 0x80) ++end;
  }
  return text.substr(0, end) + "…";
}

void print_table(const Table& rows, std::ostream& out) {
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], count_characters(row[i]));
  }
  for (const auto& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      line += on_one_line(row[i]) + std::string(widths[i] + 2 - count_characters(row[i]), ' ');
    }
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

}  // namespace troupe::cli
