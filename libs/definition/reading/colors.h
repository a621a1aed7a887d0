#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace troupe::definition {

/// A warning for text that the stage will not take for a colour. It takes a CSS name, `#rgb`,
/// `#rrggbb` and three numbers, and empty text for its own choice.
[[nodiscard]] std::optional<std::string> color_warning(std::string_view text);

}  // namespace troupe::definition
