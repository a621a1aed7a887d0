#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "planning/task.h"

namespace troupe::planning::pddl {

/// An object's index or, if negative, the complement of a variable's slot.
using Term = int;
constexpr bool is_variable(Term term) { return term < 0; }
constexpr int slot_of(Term variable) { return ~variable; }

/// A predicate, function, action or task with its arguments.
struct Atom {
  int symbol = 0;
  std::vector<Term> arguments;
};

struct Variable {
  int slot = 0;
  int type = 0;
};

/// Arithmetic over functions. The kind `variable` stands for `function`.
struct Quantity {
  Expression::Kind kind = Expression::Kind::constant;
  double constant = 0;
  Atom function;
  std::vector<Quantity> operands;
};

/// A condition, with negation pushed down to the leaves. The default always holds.
struct Formula {
  enum class Kind { all, any, atom, same_object, comparison };
  Kind kind = Kind::all;

  /// For `all` and `any`: the parts, taken for every value of the variables.
  std::vector<Variable> variables;
  std::vector<Formula> parts;

  /// For `atom`, and for `same_object`, which has two arguments and no symbol.
  Atom atom;
  bool negated = false;

  /// For `comparison`: how the difference relates to zero.
  Comparison::Relation relation = Comparison::Relation::equal;
  Quantity difference;
};

struct Update {
  Atom function;
  Quantity value;
  bool additive = false;
};

/// An effect, for every value of the variables for which `when` holds.
struct Change {
  std::vector<Variable> variables;
  Formula when;
  std::vector<Atom> adds;
  std::vector<Atom> deletes;
  std::vector<Update> updates;
  std::vector<Change> nested;
};

/// What actions and methods share. The parameters take the first slots.
struct Schema {
  std::vector<int> parameter_types;
  int slot_count = 0;
  Formula precondition;
};

struct Action : Schema {
  int symbol = 0;
  Change effect;
};

struct Method : Schema {
  std::string name;
  Atom task;
  std::vector<Atom> subtasks;                ///< No subtask must precede an earlier one.
  std::vector<std::vector<int>> successors;  ///< For each subtask, those that must wait for it.
};

struct Symbol {
  enum class Kind { predicate, function, action, task };
  Kind kind = Kind::predicate;
  std::string name;
  std::vector<int> parameter_types;
  bool changes = false;  ///< Whether any effect names this predicate or function.
};

struct Type {
  std::string name;
  std::vector<int> parents;
  std::vector<int> members;  ///< Its objects and those of its subtypes, in ascending order.
};

struct Metric {
  Quantity value;
  bool maximise = false;
  Diagnostic place;  ///< Lacks only its message, for what is found out after reading.
};

/// A domain and a problem together, checked, with every name resolved.
struct Model {
  std::vector<Type> types;  ///< The first is `object`.
  std::vector<std::string> objects;
  std::vector<Symbol> symbols;
  std::vector<Action> actions;
  std::vector<Method> methods;

  std::vector<Atom> initial_atoms;
  std::vector<std::pair<Atom, double>> initial_values;
  Schema goal;  ///< Has no parameters.
  std::optional<Metric> metric;
  /// The built-in function that counts the steps of a plan. It `changes` only if it is read.
  int total_time = 0;
  /// The tasks of a hierarchical problem, as the one method of a task that has no name.
  std::optional<Method> network;
};

}  // namespace troupe::planning::pddl
