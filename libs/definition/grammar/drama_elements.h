#pragma once

#include "definition/grammar/grammar.h"

namespace troupe::definition {

constexpr AttributeKind autonomy_attribute{"autonomy", ValueType::choice,
                                           "Who decides what it does; no limit if omitted.", false,
                                           "scripted partly-scripted directed role autonomous"};
constexpr AttributeKind control_attribute{
    "control", ValueType::text,
    "What people may do: none, or any of puppet, guidance, influence and god."};

/// The components `<Script>` and `<Limits>`, and their entries.
[[nodiscard]] std::vector<ElementKind> drama_kinds();

}  // namespace troupe::definition
