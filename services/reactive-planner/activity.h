#pragma once

#include <vector>

#include "mind/effects.h"
#include "mind/standing.h"

namespace troupe::mind {

/// An effect on its way to being done. Activities form a tree whose leaves are primitives, and
/// hold only terms and numbers, so that a running plan can be stored and moved.
struct Activity {
  Term effect;  ///< As written. Once a primitive, ability, program or task has begun, its call.
  bool begun = false;
  Effect kind = Effect::nothing;
  uint64_t note = 0;  ///< Its STARTED note, if it has one.
  std::vector<Activity> parts;

  uint64_t action = 0;  ///< Of a primitive: its id in the world, until the result has come.
  Term reason;          ///< Of a primitive: why it failed.
  Term rest;     ///< Of a sequence: what is still to do. Of an open call: its head and the call.
  Tick due = 0;  ///< When an `after` starts, a `wait_until` gives up or a program's rule restarts.

  // An ability, task or program has variables of its own.
  Bindings bindings;
  Site site = 0;
  uint64_t choice = 0;  ///< The CHOSE note of its method or rule.

  // Of a program.
  uint32_t program = 0;
  std::optional<uint32_t> rule;
  Bindings given;
  Bindings solution;
  Standing standing;  ///< Of its choice of rule.

  /// Hands a result to the primitive that waits for it. False if none does.
  bool deliver(uint64_t ended, const Term& why) {
    if (action == ended) {
      action = 0;
      reason = why;
      return true;
    }
    return std::any_of(parts.begin(), parts.end(),
                       [&](Activity& part) { return part.deliver(ended, why); });
  }

  void transfer(Archive& archive) {
    archive(effect, begun, kind, note, parts, action, reason, rest, due, bindings, site, choice,
            program, rule, given, solution);
  }
};

/// How an activity stands after it has been advanced.
struct Status {
  enum State : uint8_t { running, done, failed, program_done };
  State state = running;
  Term reason;
};

/// Where an activity runs.
struct Scope {
  Bindings& bindings;
  uint64_t cause = 0;
  Site site = 0;
};

}  // namespace troupe::mind
