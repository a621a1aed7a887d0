#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace troupe {

/// What a file must outlast. For a power cut, the writer waits for the disk.
enum class Outlasts { crash, power_cut };

/// Replaces the file in one step, so that it is always the old one or the whole new one. Returns
/// what went wrong; empty if nothing did.
[[nodiscard]] std::string replace_file(const std::filesystem::path& file, std::string_view bytes,
                                       Outlasts outlasts);

}  // namespace troupe
