#include "saved_run.h"

#include <unistd.h>

#include <cstdio>
#include <cstring>

namespace troupe::cli {

std::string write_saved_run(const std::string& file, const v1::Reply& reply) {
  const std::string& bytes = reply.saved();
  const std::string draft = file + ".new";
  std::FILE* out = std::fopen(draft.c_str(), "wbe");
  bool written = out != nullptr &&
                 std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size() &&
                 std::fflush(out) == 0 && fsync(fileno(out)) == 0;
  if (out != nullptr) written = std::fclose(out) == 0 && written;
  if (written && std::rename(draft.c_str(), file.c_str()) == 0) return {};
  std::string problem = "cannot write " + file + ": " + std::strerror(errno);
  std::remove(draft.c_str());
  return problem;
}

}  // namespace troupe::cli
