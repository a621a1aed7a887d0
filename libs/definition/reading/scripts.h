#pragma once

#include "base/function_ref.h"
#include "definition/scenario.h"

// The ways round the model that several passes take.
namespace troupe::definition {

/// Each item, template and body.
void each_representation(const Scenario& scenario, FunctionRef<void(const Representation&)> visit);

/// Each entry whose body is commands. `owner` is null unless it is the `<on>` of an access point.
void each_command_rule(const Scenario& scenario,
                       FunctionRef<void(const Rule& rule, const Representation* owner)> visit);

/// Each text of a character that is effects.
void each_effects(const Character& character, FunctionRef<void(const Text& effects)> visit);

/// Each step of a sequence of effects or commands, those inside `try`, `if` and the like included.
void each_step(const Term& sequence, FunctionRef<void(const Term& step)> visit);

}  // namespace troupe::definition
