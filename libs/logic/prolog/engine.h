#pragma once

#include <SWI-Prolog.h>

#include <stdexcept>
#include <string>

#include "logic/program.h"

namespace troupe::logic::prolog {

/// SWI-Prolog could not start, or would not take a definition's clauses.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// While it lives, the calling thread has a Prolog engine to itself. Stacks, tables and the count
/// of inferences belong to an engine, so evaluations may nest or run at once without meeting. The
/// first one starts SWI-Prolog. Throws `Refusal`.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Calls a goal of the prelude once, and returns its last argument, which is no term if the goal
  /// fails or throws, or if the argument cannot be read.
  Term ask(const Term& goal);

 private:
  PL_engine_t engine_ = nullptr;
  PL_engine_t outer_ = nullptr;
};

/// The clauses of one rule set, loaded under names of their own for as long as this lives.
class Module {
 public:
  /// Throws `Refusal`.
  Module(Program& program, Engine& engine);
  ~Module();
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  [[nodiscard]] const std::string& prefix() const { return prefix_; }

 private:
  std::string prefix_;
  std::vector<Functor> loaded_;
};

}  // namespace troupe::logic::prolog
