#pragma once

#include <string>

#include "troupe/control.pb.h"

namespace troupe::cli {

/// Writes the reply to a `Save` to the disk, and replaces an older file only once that is done.
/// Returns what went wrong; empty if nothing did.
[[nodiscard]] std::string write_saved_run(const std::string& file, const v1::Reply& reply);

}  // namespace troupe::cli
