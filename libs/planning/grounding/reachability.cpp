#include "planning/grounding/reachability.h"

namespace troupe::planning {
namespace {

/// Each atom is published in turn, and joined only with the patterns that name its predicate.
class Reachability {
 public:
  Reachability(const pddl::Model& model, AtomStore& store)
      : model_(model), store_(store), triggers_(model.symbols.size()) {}

  std::vector<ActionInstance> run() {
    for (const pddl::Atom& atom : model_.initial_atoms) store_.insert(atom, {});
    int next = 0;
    for (; next < store_.size(); ++next) store_.publish(next);
    for (const pddl::Action& action : model_.actions) add_rule(action);
    for (Rule& rule : rules_) {
      binding_.assign(rule.action->slot_count, unbound);
      fire(rule);
    }
    for (; next < store_.size(); ++next) {
      const int symbol = store_[next][0];
      if (triggers_[symbol].empty() && !model_.network) continue;
      store_.publish(next);
      for (const Trigger& trigger : triggers_[symbol]) {
        Rule& rule = rules_[trigger.rule];
        binding_.assign(rule.action->slot_count, unbound);
        if (store_.unify(*trigger.atom, next, *rule.action, binding_)) fire(rule);
      }
    }
    return std::move(instances_);
  }

 private:
  struct Rule {
    const pddl::Action* action;
    Pattern pattern;
    pddl::Atom head;
  };
  struct Trigger {
    size_t rule = 0;
    const pddl::Atom* atom = nullptr;
  };

  void add_rule(const pddl::Action& action) {
    Rule rule{&action, Pattern(action), {.symbol = action.symbol}};
    for (int slot = 0; slot < std::ssize(action.parameter_types); ++slot) {
      rule.head.arguments.push_back(~slot);
    }
    for (const pddl::Atom* atom : rule.pattern.atoms) {
      triggers_[atom->symbol].push_back({rules_.size(), atom});
    }
    rules_.push_back(std::move(rule));
  }

  void fire(Rule& rule) {
    store_.join(rule.pattern, binding_, [&] {
      if (store_.find(rule.head, binding_) >= 0 || !may_hold(rule.action->precondition)) return;
      instances_.push_back({rule.action, store_.insert(rule.head, binding_).first});
      reach(rule.action->effect);
    });
  }

  /// False only if what never changes already rules the formula out.
  bool may_hold(const pddl::Formula& formula) {
    using Kind = pddl::Formula::Kind;
    const pddl::Atom& atom = formula.atom;
    if (formula.kind == Kind::comparison) return true;
    if (formula.kind == Kind::same_object) {
      return (object_of(atom.arguments[0], binding_) == object_of(atom.arguments[1], binding_)) !=
             formula.negated;
    }
    if (formula.kind == Kind::atom) {
      return model_.symbols[atom.symbol].changes ||
             (store_.find(atom, binding_) >= 0) != formula.negated;
    }
    const bool needs_all = formula.kind == Kind::all;
    const auto undecided = [&](const pddl::Formula& part) { return may_hold(part) == needs_all; };
    return needs_all == store_.for_all(formula.variables, binding_, [&] {
      return std::all_of(formula.parts.begin(), formula.parts.end(), undecided);
    });
  }

  void reach(const pddl::Change& change) {
    store_.for_all(change.variables, binding_, [&] {
      if (!may_hold(change.when)) return true;
      for (const pddl::Atom& atom : change.adds) store_.insert(atom, binding_);
      for (const pddl::Change& inner : change.nested) reach(inner);
      return true;
    });
  }

  const pddl::Model& model_;
  AtomStore& store_;
  std::vector<Rule> rules_;
  std::vector<std::vector<Trigger>> triggers_;  ///< By predicate.
  Binding binding_;
  std::vector<ActionInstance> instances_;
};

}  // namespace

std::vector<ActionInstance> find_reachable(const pddl::Model& model, AtomStore& store) {
  return Reachability(model, store).run();
}

}  // namespace troupe::planning
