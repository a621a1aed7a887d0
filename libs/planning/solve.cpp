#include "planning/solve.h"

#include "planning/grounding/ground_problem.h"
#include "planning/htn/hierarchical_search.h"
#include "planning/pddl/reader.h"
#include "planning/plan_text.h"
#include "planning/search.h"

namespace troupe::planning {
namespace {

/// Says where the search cannot promise the best value of the metric.
void report_pricing(const pddl::Metric& metric, Pricing pricing, Mode mode, Diagnostics& out) {
  if (pricing == Pricing::exact || mode == Mode::satisficing) return;
  Diagnostic& diagnostic = out.emplace_back(metric.place);
  if (pricing == Pricing::exact_unless_negative) {
    diagnostic.severity = Severity::warning;
    diagnostic.message =
        "some action's cost depends on the state; the plan is the best only if no such cost is "
        "ever negative";
    return;
  }
  diagnostic.message = pricing == Pricing::not_linear
                           ? "metrics that are not linear"
                           : "metrics that an action can improve or overwrite";
  diagnostic.message += " are not supported in optimal or anytime search";
}

/// A first plan is often far from the best, so a satisficing run is a short anytime one.
Mode search_mode(Mode mode) { return mode == Mode::satisficing ? Mode::anytime : mode; }

int64_t expansions_for_improving(int64_t spent_on_first_plan) {
  return std::min<int64_t>(3 * spent_on_first_plan, 2000);
}

template <typename AnySearch>
Outcome run_within_limits(AnySearch& search, const SolveOptions& options) {
  int64_t limit = options.expansions;
  while (search.status() == Status::running && search.expansions() < limit &&
         search.bytes() <= options.memory_bytes) {
    search.advance(1);
    if (options.mode == Mode::satisficing && search.plan()) {
      limit = std::min(limit, search.expansions() + expansions_for_improving(search.expansions()));
    }
  }
  if (search.status() == Status::unsolvable) return Outcome::unsolvable;
  if (search.status() == Status::solved || (options.mode != Mode::optimal && search.plan())) {
    return Outcome::planned;
  }
  return search.expansions() < options.expansions ? Outcome::memory_spent
                                                  : Outcome::expansions_spent;
}

double metric_after(const GroundProblem& problem, const std::vector<int>& steps) {
  if (!problem.metric) return static_cast<double>(steps.size());
  State state = initial_state(problem.task);
  State next;
  for (const int step : steps) {
    if (apply(problem.task.operators[step], state, next)) state.swap(next);
  }
  return evaluate(*problem.metric, state);
}

void solve_flat(const pddl::Model& model, const GroundProblem& problem, const SolveOptions& options,
                Answer& answer) {
  Search search(problem.task, search_mode(options.mode));
  answer.outcome = run_within_limits(search, options);
  answer.expansions = search.expansions();
  if (answer.outcome != Outcome::planned) return;
  const std::vector<int> steps = search.plan().value_or(Plan{}).steps;
  answer.cost = metric_after(problem, steps);
  answer.plan = plan_text(model, problem, steps, answer.cost);
}

void solve_hierarchical(const pddl::Model& model, const GroundProblem& problem,
                        const SolveOptions& options, Answer& answer) {
  HierarchicalSearch search(problem.task, *problem.hierarchy, search_mode(options.mode));
  answer.outcome = run_within_limits(search, options);
  answer.expansions = search.expansions();
  if (answer.outcome != Outcome::planned) return;
  const HierarchicalPlan plan = search.plan().value_or(HierarchicalPlan{});
  std::vector<int> steps;
  steps.reserve(plan.steps.size());
  for (const int node : plan.steps) steps.push_back(plan.nodes[node].activity);
  answer.cost = metric_after(problem, steps);
  answer.plan = plan_text(model, problem, plan);
}

}  // namespace

Answer solve(const Source& domain, const Source& problem, const SolveOptions& options) {
  Answer answer;
  const std::optional<pddl::Model> model = pddl::read_model(domain, problem, answer.diagnostics);
  if (!model) return answer;
  GroundProblem ground_problem;
  try {
    Allowance allowance(options.memory_bytes);
    ground_problem = ground(*model, allowance);
  } catch (const AllowanceSpent&) {
    answer.outcome = Outcome::too_large_to_ground;
    return answer;
  }
  if (model->metric) {
    report_pricing(*model->metric, ground_problem.pricing, options.mode, answer.diagnostics);
  }
  if (has_errors(answer.diagnostics)) return answer;
  if (ground_problem.hierarchy) {
    solve_hierarchical(*model, ground_problem, options, answer);
  } else {
    solve_flat(*model, ground_problem, options, answer);
  }
  return answer;
}

}  // namespace troupe::planning
