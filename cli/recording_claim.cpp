#include "recording_claim.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cstring>
#include <iostream>

#include "recording/reader.h"

namespace troupe::cli {

RecordingClaim::RecordingClaim(const std::filesystem::path& file, RunSettings& settings) {
  const auto refusal = [&](const std::string& why) {
    return bus::UsageError("cannot record to " + file.string() + ": " + why);
  };
  const auto do_without = [&](const std::string& why) {
    std::cerr << file.string() << ": warning: there will be no recording: " << why << '\n';
  };
  std::error_code ignored;
  if (file.empty()) throw bus::UsageError("--record needs the name of a file");
  if (is_character_file(file, ignored)) {
    do_without("it is a device, and a recording needs a file on a disk");
    return;
  }
  const bool was_there = exists(file, ignored);
  if (was_there && !is_regular_file(file, ignored)) throw refusal("it is not a plain file");
  const auto same_file = [&](const std::string& other) {
    return !other.empty() && weakly_canonical(absolute(file), ignored) ==
                                 weakly_canonical(std::filesystem::absolute(other), ignored);
  };
  if (same_file(settings.save)) throw refusal("--save names it too");

  lock_ = bus::Descriptor(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_ && (errno == ENOSPC || errno == EDQUOT)) {
    do_without("the disk is full");
    return;
  }
  if (!lock_) throw refusal(std::strerror(errno));
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw refusal("another run is recording to it");
  }
  if (file_size(file, ignored) > 0) {
    const bool goes_on =
        !settings.state.empty() && std::filesystem::exists(settings.state + "/checkpoint", ignored);
    if (!goes_on) throw refusal("it exists already; remove it, or choose another name");
    (void)recording::Reader(file);
  }
  if (!was_there) made_ = file;
  settings.world_arguments.push_back("--record=" + file.string());
}

RecordingClaim::~RecordingClaim() {
  std::error_code ignored;
  if (!made_.empty() && file_size(made_, ignored) == 0) remove(made_, ignored);
}

}  // namespace troupe::cli
