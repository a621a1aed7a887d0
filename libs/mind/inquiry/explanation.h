#pragma once

#include <optional>
#include <string>
#include <vector>

#include "logic/syntax.h"
#include "mind/inquiry/testimony.h"

namespace troupe::mind {

/// A statement, and the statements that account for it.
struct Explanation {
  std::string text;
  std::optional<double> time;
  std::string where;
  std::vector<Explanation> because;
};

/// Follows a note back through its causes and the proofs of their conditions, down to percepts,
/// commands and the definition.
[[nodiscard]] Explanation explain_note(const Testimony& agent, const v1::Note& note);

/// Why a condition holds, or the first part of it that does not.
[[nodiscard]] Explanation explain_condition(const Testimony& agent,
                                            const logic::Condition& condition,
                                            const Bindings& given,
                                            const logic::VariableNames& names);

/// Why, or why not: for a goal, a reaction, an action or a condition. No term asks what the agent
/// is doing.
[[nodiscard]] Explanation why(const Testimony& agent, const Term& subject,
                              const logic::VariableNames& names);

}  // namespace troupe::mind
