#include "planning/grounding/ground_problem.h"

#include "planning/grounding/instantiator.h"
#include "planning/grounding/reachability.h"

namespace troupe::planning {
namespace {

class Grounder {
 public:
  Grounder(const pddl::Model& model, Allowance& allowance)
      : model_(model),
        allowance_(allowance),
        store_(model, allowance),
        instances_(find_reachable(model, store_)),
        instantiator_(model, store_, allowance, problem_.task) {}

  GroundProblem run() {
    for (const ActionInstance& instance : instances_) add_operator(instance);
    Binding binding(model_.goal.slot_count, unbound);
    problem_.task.goal = instantiator_.condition(model_.goal.precondition, binding)
                             .value_or(Condition{.choices = {{}}});
    if (model_.symbols[model_.total_time].changes) count_steps();
    if (model_.metric) add_metric(*model_.metric);
    if (model_.network) problem_.hierarchy = ground_hierarchy(*model_.network);
    return std::move(problem_);
  }

 private:
  int add_activity(int atom) {
    activity_of_.resize(store_.size(), -1);
    atom_of_.push_back(atom);
    return activity_of_[atom] = problem_.activities.push_back(store_[atom]);
  }

  void add_operator(const ActionInstance& instance) {
    Binding binding(store_[instance.atom].begin() + 1, store_[instance.atom].end());
    binding.resize(instance.action->slot_count, unbound);
    auto precondition = instantiator_.condition(instance.action->precondition, binding);
    if (!precondition) return;
    problem_.task.operators.push_back(
        {std::move(*precondition), instantiator_.effects(instance.action->effect, binding)});
    add_activity(instance.atom);
  }

  void count_steps() {
    const int clock = instantiator_.variable({.symbol = model_.total_time}, {});
    problem_.task.initial_values[clock] = 0;
    for (Operator& op : problem_.task.operators) {
      op.effects[0].assignments.push_back({clock, {.constant = 1}, true});
    }
  }

  void add_metric(const pddl::Metric& metric) {
    const Expression value = instantiator_.expression(metric.value, {});
    problem_.metric = value;
    problem_.pricing = price_operators(
        problem_.task, {.kind = Expression::Kind::product,
                        .operands = {{.constant = metric.maximise ? -1.0 : 1.0}, value}});
  }

  /// Works down from the problem's own tasks, so that only those which can arise are ground.
  Hierarchy ground_hierarchy(const pddl::Method& network) {
    std::vector<std::vector<const pddl::Method*>> methods_of(model_.symbols.size());
    for (const pddl::Method& method : model_.methods) {
      methods_of[method.task.symbol].push_back(&method);
    }
    methods_of[network.task.symbol].push_back(&network);
    Hierarchy hierarchy{.root = add_activity(store_.insert(network.task, {}).first)};
    for (int activity = hierarchy.root; activity < problem_.activities.size(); ++activity) {
      for (const pddl::Method* method : methods_of[problem_.activities[activity][0]]) {
        Pattern pattern(*method);
        for (const pddl::Atom& subtask : method->subtasks) {
          if (is_action(subtask)) pattern.require(subtask);
        }
        Binding binding(method->slot_count, unbound);
        if (!store_.unify(method->task, atom_of_[activity], *method, binding)) continue;
        store_.join(pattern, binding,
                    [&] { add_decomposition(activity, *method, binding, hierarchy); });
      }
    }
    hierarchy.activity_count = problem_.activities.size();
    return hierarchy;
  }

  [[nodiscard]] bool is_action(const pddl::Atom& subtask) const {
    return model_.symbols[subtask.symbol].kind == pddl::Symbol::Kind::action;
  }

  /// -1 for an action that can never run, or for arguments of the wrong type.
  int activity_for(const pddl::Atom& subtask, const Binding& binding) {
    if (is_action(subtask)) {
      const int atom = store_.find(subtask, binding);
      return atom >= 0 && atom < std::ssize(activity_of_) ? activity_of_[atom] : -1;
    }
    const std::vector<int>& types = model_.symbols[subtask.symbol].parameter_types;
    for (size_t i = 0; i < types.size(); ++i) {
      if (!store_.is_a(object_of(subtask.arguments[i], binding), types[i])) return -1;
    }
    const auto [atom, is_new] = store_.insert(subtask, binding);
    return is_new ? add_activity(atom) : activity_of_[atom];
  }

  void add_decomposition(int activity, const pddl::Method& method, Binding& binding,
                         Hierarchy& hierarchy) {
    std::optional<Condition> precondition = instantiator_.condition(method.precondition, binding);
    if (!precondition) return;
    Decomposition decomposition{.activity = activity, .precondition = std::move(*precondition)};
    for (const pddl::Atom& subtask : method.subtasks) {
      if (decomposition.parts.emplace_back(activity_for(subtask, binding)) < 0) return;
    }
    allowance_.hold(sizeof(Decomposition) + sizeof(Effect));
    for (const std::vector<int>& later : method.successors) {
      allowance_.hold(sizeof(std::vector<int>) + later.size() * sizeof(int));
    }
    decomposition.successors = method.successors;
    hierarchy.decompositions.push_back(std::move(decomposition));
    problem_.methods.push_back(&method);
  }

  const pddl::Model& model_;
  Allowance& allowance_;
  GroundProblem problem_;
  AtomStore store_;
  std::vector<ActionInstance> instances_;
  Instantiator instantiator_;
  std::vector<int> activity_of_;  ///< By atom; -1 for one that is no activity.
  std::vector<int> atom_of_;      ///< By activity.
};

}  // namespace

GroundProblem ground(const pddl::Model& model, Allowance& allowance) {
  return Grounder(model, allowance).run();
}

}  // namespace troupe::planning
