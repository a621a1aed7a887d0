#pragma once

#include <string>

#include "planning/grounding/ground_problem.h"

namespace troupe::planning {

/// One action a line, in lower case and in parentheses, then `; cost = N`.
[[nodiscard]] std::string plan_text(const pddl::Model& model, const GroundProblem& problem,
                                    const std::vector<int>& steps, double cost);

/// The format of the hierarchical track of the 2020 competition: the numbered actions, the root
/// tasks, and how each compound task is decomposed. Names are spelt as they were declared.
[[nodiscard]] std::string plan_text(const pddl::Model& model, const GroundProblem& problem,
                                    const HierarchicalPlan& plan);

}  // namespace troupe::planning
