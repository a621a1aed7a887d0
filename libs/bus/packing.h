#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace troupe::bus {

/// As one Zstandard frame with a checksum.
[[nodiscard]] std::string packed(std::string_view bytes);
/// Nothing if the frame is damaged.
[[nodiscard]] std::optional<std::string> unpacked(std::string_view frame);

}  // namespace troupe::bus
