#pragma once

#include <map>
#include <memory>

#include "definition/markup/snippet.h"
#include "definition/model.h"

namespace troupe::definition {

/// One piece of Prolog text as it was read: what the checker needs to point into it.
struct Passage {
  std::shared_ptr<const Snippet> snippet;
  Term term;
  logic::Span span;
  logic::VariableNames names;  ///< Only for a clause; an entry keeps its own.
};

/// By the `where` of each `Text` or clause. The copies of a count may read one place differently.
using Passages = std::map<Location, std::vector<Passage>>;

}  // namespace troupe::definition
