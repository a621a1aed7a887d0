#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace troupe::certificate {

constexpr std::string_view certificate_file = "stage.crt";
constexpr std::string_view key_file = "stage.key";

/// Writes the stage's HTTPS certificate, for this machine's name and for loopback, and its key,
/// which only the owner can read. Throws std::runtime_error, in words for the user.
void write_self_signed(const std::filesystem::path& folder);

/// The name by which others reach this machine.
[[nodiscard]] std::string machine_name();

}  // namespace troupe::certificate
