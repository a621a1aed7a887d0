#include "planning/grounding/pricing.h"

#include <algorithm>
#include <cmath>

#include "planning/slopes.h"

namespace troupe::planning {
namespace {

/// Prices one effect. What is certain and constant goes into `fixed_cost`.
Pricing price_effect(Effect& effect, const Slopes& weights, double& fixed_cost) {
  using Kind = Expression::Kind;
  Pricing pricing = Pricing::exact;
  double constant = 0;
  Expression varying{.kind = Kind::sum};
  for (const Assignment& assignment : effect.assignments) {
    const auto weight = weights.find(assignment.variable);
    if (weight == weights.end() || weight->second == 0) continue;
    if (!assignment.additive) {
      pricing = Pricing::improvable;
    } else if (assignment.value.kind == Kind::constant) {
      constant += weight->second * assignment.value.constant;
    } else {
      varying.operands.push_back(
          {.kind = Kind::product, .operands = {{.constant = weight->second}, assignment.value}});
      pricing = std::max(pricing, Pricing::exact_unless_negative);
    }
  }
  if (effect.when.empty() && varying.operands.empty()) {
    fixed_cost += constant;
  } else if (constant != 0 || !varying.operands.empty()) {
    if (constant < 0 && varying.operands.empty()) pricing = Pricing::improvable;
    varying.operands.push_back({.constant = constant});
    effect.cost = std::move(varying);
  }
  return pricing;
}

}  // namespace

Pricing price_operators(Task& task, const Expression& metric) {
  const std::optional<Slopes> weights = slopes_of(metric);
  if (!weights) return Pricing::not_linear;
  Pricing pricing = Pricing::exact;
  for (Operator& op : task.operators) {
    double cost = 0;
    for (Effect& effect : op.effects) {
      pricing = std::max(pricing, price_effect(effect, *weights, cost));
    }
    if (cost < 0) pricing = Pricing::improvable;
    constexpr double dearest = 1e100;
    op.cost = std::isnan(cost) ? 0 : std::clamp(cost, 0.0, dearest);
  }
  return pricing;
}

}  // namespace troupe::planning
