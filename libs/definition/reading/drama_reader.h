#pragma once

#include "definition/reading/fields.h"
#include "definition/scenario.h"

// Autonomy, control, scripts and the limits of roles.
namespace troupe::definition {

/// Nothing if the element has no `control`.
[[nodiscard]] std::optional<Control> read_control(const Fields& owner);

/// Reads `autonomy`, `control`, `<Limits>` and `<Script>`. They change what the other components
/// have given, so this comes last.
void read_drama(const Fields& agent, Character& character);

/// Takes abilities and goals from the character, and gives it its taboos.
void read_limits(const Fields& limits, Character& character);
/// Adds a mission that has a goal for each line, and for each paragraph of a story.
void read_script(const Fields& script, Character& character);

}  // namespace troupe::definition
