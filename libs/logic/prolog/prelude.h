#pragma once

#include <string_view>

namespace troupe::logic::prolog {

/// The Prolog text that translated goals run on. A definition cannot name any of it.
[[nodiscard]] std::string_view prelude();

}  // namespace troupe::logic::prolog
