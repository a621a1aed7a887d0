#pragma once

#include "revision.h"

namespace troupe::mind {

constexpr size_t most_episodes = 1000;
constexpr size_t most_sounds_remembered = 1000;

/// Drops the memories of things and sounds that are older than `remember`, and the oldest episodes
/// and sounds past their limits.
void forget_the_old(Revision& revision);

/// Drops what the sight of a thing disproves: that someone out of sight still holds it.
void forget_old_holders(Revision& revision, Symbol item);

}  // namespace troupe::mind
