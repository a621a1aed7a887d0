#include "planning/htn/hierarchical_search.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "random_task.h"

namespace troupe::planning::reference {
namespace {

/// Three layers of compound activities, each made of those below, so that every search ends.
Hierarchy random_hierarchy(const Task& task, uint64_t seed) {
  Random random{~seed};
  const int operators = static_cast<int>(task.operators.size());
  Hierarchy hierarchy{.activity_count = operators + 5, .root = operators + 4};
  for (int activity = operators; activity <= hierarchy.root; ++activity) {
    const int layers_below = (activity - operators) / 2;
    for (int count = 0; count < 2; ++count) {
      Decomposition decomposition{.activity = activity};
      if (random.below(3) == 0) {
        decomposition.precondition.negative = {static_cast<Fact>(random.below(task.fact_count))};
      }
      for (uint64_t size = activity == hierarchy.root ? 2 : random.below(3); size > 0; --size) {
        const bool compound = layers_below > 0 && random.below(4) > 0;
        decomposition.parts.push_back(static_cast<int>(
            compound ? operators + random.below(2 * layers_below) : random.below(operators)));
      }
      decomposition.successors.resize(decomposition.parts.size());
      if (decomposition.parts.size() == 2 && random.below(2) == 0)
        decomposition.successors[0] = {1};
      hierarchy.decompositions.push_back(decomposition);
    }
  }
  return hierarchy;
}

/// Tries every move in every order. An activity is named by its path from the root.
class BruteForce {
 public:
  struct Pending {
    int activity = 0;
    std::set<std::string> waits_for;  ///< These, and everything below them.

    bool operator<(const Pending& other) const {
      return std::tie(activity, waits_for) < std::tie(other.activity, other.waits_for);
    }
  };
  using Agenda = std::map<std::string, Pending>;

  BruteForce(const Task& task, const Hierarchy& hierarchy) : task_(task), hierarchy_(hierarchy) {}

  double cheapest(Mask state, const Agenda& agenda) {
    if (agenda.empty()) return met(task_.goal, state) ? 0 : INFINITY;
    const auto [known, is_new] = cheapest_.try_emplace({state, agenda}, INFINITY);
    if (!is_new) return known->second;
    const auto unfinished = [&](const std::string& path) {
      const auto below = agenda.lower_bound(path);
      return below != agenda.end() && below->first.starts_with(path);
    };
    for (const auto& [path, pending] : agenda) {
      if (std::any_of(pending.waits_for.begin(), pending.waits_for.end(), unfinished)) continue;
      Agenda rest = agenda;
      rest.erase(path);
      known->second = std::min(known->second, starting_with(pending.activity, path, state, rest));
    }
    return known->second;
  }

 private:
  double starting_with(int activity, const std::string& path, Mask state, const Agenda& rest) {
    if (activity < std::ssize(task_.operators)) {
      const Operator& op = task_.operators[activity];
      return met(op.precondition, state) ? op.cost + cheapest(after(op, state), rest) : INFINITY;
    }
    double best = INFINITY;
    for (const Decomposition& way : hierarchy_.decompositions) {
      if (way.activity != activity || !met(way.precondition, state)) continue;
      Agenda next = rest;
      for (size_t part = 0; part < way.parts.size(); ++part) {
        next[path + std::to_string(part)].activity = way.parts[part];
        for (const int later : way.successors[part]) {
          next[path + std::to_string(later)].waits_for.insert(path + std::to_string(part));
        }
      }
      best = std::min(best, cheapest(state, next));
    }
    return best;
  }

  const Task& task_;
  const Hierarchy& hierarchy_;
  std::map<std::pair<Mask, Agenda>, double> cheapest_;
};

TEST(HierarchicalSearch, AgreesWithBruteForceOnRandomHierarchies) {
  constexpr int rounds = 1000;
  int solvable = 0;
  for (uint64_t seed = 0; seed < rounds; ++seed) {
    SCOPED_TRACE(seed);
    Task task = random_task(seed);
    task.goal = {.positive = {0}};
    task.initial.insert(task.initial.end(), {1, 2, 3});
    const Hierarchy hierarchy = random_hierarchy(task, seed);
    const double cheapest =
        BruteForce(task, hierarchy).cheapest(mask_of(task.initial), {{"", {hierarchy.root}}});
    solvable += !std::isinf(cheapest);
    for (const Mode mode : {Mode::optimal, Mode::satisficing, Mode::anytime}) {
      HierarchicalSearch search(task, hierarchy, mode);
      ASSERT_EQ(search.advance(1'000'000),
                std::isinf(cheapest) ? Status::unsolvable : Status::solved);
      if (mode == Mode::satisficing || std::isinf(cheapest)) continue;
      ASSERT_NEAR(search.plan().value_or(HierarchicalPlan{.cost = -1}).cost, cheapest, 1e-8);
    }
  }
  EXPECT_GT(solvable, rounds / 10);
}

}  // namespace
}  // namespace troupe::planning::reference
