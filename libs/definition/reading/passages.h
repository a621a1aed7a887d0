#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "definition/markup/snippet.h"
#include "definition/model.h"

namespace troupe::definition {

/// One piece of Prolog text as it was read: what the checker needs to point into it.
struct Passage {
  std::shared_ptr<const Snippet> snippet;
  logic::Span span;
  logic::VariableNames names;  ///< Only for a clause; an entry keeps its own.
};

/// By the `where` of each `Text` or clause, then by its term: the copies of a count may differ.
using Passages = std::map<Location, std::unordered_map<Term, Passage>>;

}  // namespace troupe::definition
