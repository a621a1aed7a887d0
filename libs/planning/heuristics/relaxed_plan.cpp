#include "planning/heuristics/relaxed_plan.h"

#include <cmath>

namespace troupe::planning {
namespace {

/// Summed costs can double with each layer, so they are capped well short of overflow.
constexpr Units farthest = Units{1} << 40;
constexpr double most_repeats = 1e6;

}  // namespace

RelaxedPlan::RelaxedPlan(const Relaxation& relaxation, Measure measure)
    : relaxation_(relaxation),
      costs_(relaxation.costs),
      comparison_of_(relaxation.proposition_count),
      is_wanted_(relaxation.proposition_count),
      repeats_(costs_.size()) {
  // Even a free operator counts for something, or the estimate would not notice progress by it.
  for (int op = 0; op < relaxation.free_operator(); ++op) {
    costs_[op] = measure == Measure::steps ? 1 : costs_[op] + 1;
  }
  for (const Relaxation::Test& test : relaxation.tests) {
    comparison_of_[test.proposition] = test.comparison;
  }
  for (int rule = 0; rule < relaxation.premises.size(); ++rule) {
    fresh_rules_.push_back(
        {costs_[relaxation.operator_of[rule]], static_cast<int>(relaxation.premises[rule].size())});
  }
}

Units RelaxedPlan::estimate(StateView state, std::span<const Fact> also_wanted) {
  for (const int op : used_) repeats_[op] = 0;
  used_.clear();
  wanted_.assign(also_wanted.begin(), also_wanted.end());
  wanted_.push_back(relaxation_.goal);
  sort_unique(wanted_);
  for (const int proposition : wanted_) is_wanted_[proposition] = true;
  const Units total = sweep(state) ? extract(state) : unreachable;
  for (const int proposition : wanted_) is_wanted_[proposition] = false;
  return total;
}

bool RelaxedPlan::sweep(StateView state) {
  rules_ = fresh_rules_;
  distance_.assign(relaxation_.proposition_count, unreachable);
  producer_.assign(relaxation_.proposition_count, -1);
  queue_.clear();
  relaxation_.for_each_true(state, [&](int proposition) {
    distance_[proposition] = 0;
    queue_.push(0, proposition);
  });
  size_t missing = wanted_.size();
  while (!queue_.empty()) {
    const auto [cost, proposition] = queue_.pop();
    if (cost > distance_[proposition]) continue;
    if (is_wanted_[proposition] && --missing == 0) return true;
    for (const int index : relaxation_.consumers[proposition]) {
      Rule& rule = rules_[index];
      rule.cost += cost;
      if (--rule.unmet > 0) continue;
      const Units offered = std::min(rule.cost, farthest);
      for (const int conclusion : relaxation_.conclusions[index]) {
        if (offered >= distance_[conclusion]) continue;
        distance_[conclusion] = offered;
        producer_[conclusion] = index;
        queue_.push(offered, conclusion);
      }
    }
  }
  return false;
}

Units RelaxedPlan::extract(StateView state) {
  Units total = 0;
  for (size_t next = 0; next < wanted_.size(); ++next) {
    const int rule = producer_[wanted_[next]];
    if (rule < 0) continue;
    const int op = relaxation_.operator_of[rule];
    if (repeats_[op] == 0) used_.push_back(op);
    const Units more = std::max<Units>(repeats_needed(wanted_[next], op, state) - repeats_[op], 0);
    repeats_[op] += more;
    total = std::min(total + more * costs_[op], farthest);
    for (const int premise : relaxation_.premises[rule]) {
      if (!is_wanted_[premise]) wanted_.push_back(premise);
      is_wanted_[premise] = true;
    }
  }
  return total;
}

// A comparison may be many uses of an operator away. Each is taken to gain what the first does.
Units RelaxedPlan::repeats_needed(int proposition, int op, StateView state) {
  const Comparison* comparison = comparison_of_[proposition];
  if (!comparison || !apply(relaxation_.task.operators[op], state, after_)) return 1;
  const double now = evaluate(comparison->value, state);
  const double gain = evaluate(comparison->value, after_) - now;
  if (!std::isfinite(gain) || gain == 0) return 1;
  const double uses = std::abs(now / gain);
  const bool strict = comparison->relation == Comparison::Relation::above;
  return static_cast<Units>(
      std::clamp(strict ? std::floor(uses) + 1 : std::ceil(uses), 1.0, most_repeats));
}

}  // namespace troupe::planning
