#pragma once

#include <vector>

#include "logic/symbol.h"

// The words that the language gives a meaning to, as one table (vocabulary.cpp). A primitive,
// command or belief that is added there is known to the checker, with its arguments.
namespace troupe::definition {

enum class Usage {
  primitive,  ///< An effect that the world carries out.
  effect,     ///< One that the mind carries out.
  command,    ///< Of timelines, world rules and access points.
  belief,     ///< What an agent knows without defining it.
  history,    ///< What only expectations, measures and queries know of an agent.
  world_fact,
};

/// What an argument names or holds.
enum class Sort {
  any,
  number,
  place,
  thing,
  item,
  agent,
  audience,  ///< An agent, `all` or `class(C)`.
  source,    ///< A thing or `world`.
  new_name,
  item_template,
  access_point,  ///< Of the thing in the first argument; likewise the next three.
  element,
  setting,  ///< An element or a gauge.
  gauge,
  value,  ///< Of the element in the argument before.
  class_name,
  goal,
  action,
  reason,    ///< Why an action failed.
  category,  ///< A concept of the ontology.
  context,   ///< Of an episode.
  content,   ///< What is said, told or shown.
  fact,      ///< It becomes a belief.
  pattern,   ///< Of beliefs.
  condition,
  effects,
  commands,
};

struct Signature {
  Usage usage;
  logic::Functor functor;
  std::vector<Sort> arguments;
};

[[nodiscard]] const std::vector<Signature>& signatures();
/// Null if the language has no such word.
[[nodiscard]] const Signature* signature_of(Usage usage, logic::Functor functor);

[[nodiscard]] inline bool is_primitive(logic::Functor functor) {
  return signature_of(Usage::primitive, functor) != nullptr;
}

}  // namespace troupe::definition
