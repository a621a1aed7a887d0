#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace troupe::stage {

struct PageFile {
  std::string content_type;
  std::string content;
};

/// The built page, by the path of each file's URL. It is read once, so no request opens a file.
using Page = std::map<std::string, PageFile>;

/// With an empty `folder`, reads the one that is installed with this program. Throws
/// std::runtime_error if there is no page there.
[[nodiscard]] Page read_page(std::filesystem::path folder);

}  // namespace troupe::stage
