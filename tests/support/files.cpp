#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace troupe::testing {

std::filesystem::path source_folder() { return SOURCE_FOLDER; }
std::filesystem::path program_folder() { return PROGRAM_FOLDER; }
std::filesystem::path shared_folder() { return source_folder().parent_path() / "shared"; }

bool has_shared_folder() {
  const bool present = std::filesystem::is_directory(shared_folder());
  if (!present && std::getenv("CI") != nullptr) ADD_FAILURE() << "CI needs " << shared_folder();
  return present;
}

std::string read_file(const std::filesystem::path& file) {
  std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream content;
  content << in.rdbuf();
  return content.str();
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "troupe-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view content) {
  auto file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

}  // namespace troupe::testing
