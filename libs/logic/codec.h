#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "logic/term.h"

namespace troupe::logic {

/// Bytes that are not what they claim to be.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The flat prefix code in which terms travel and are stored. It holds names, not ids, so it means
/// the same to every process. No term is the empty string.
[[nodiscard]] std::string encode(const Term& term);
/// Throws `Malformed`.
[[nodiscard]] Term decode(std::string_view bytes);

}  // namespace troupe::logic
