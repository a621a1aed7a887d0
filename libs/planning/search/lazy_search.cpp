#include "planning/search/lazy_search.h"

namespace troupe::planning {
namespace {

/// The extra turns that suggested successors get whenever the estimate reaches a new low.
constexpr int64_t reward_for_progress = 100;

}  // namespace

LazySearch::LazySearch(const PreparedTask& prepared, std::optional<double> weight, double limit)
    : prepared_(prepared),
      weight_(weight),
      limit_(limit),
      relaxed_plan_(prepared.relaxation,
                    weight ? RelaxedPlan::Measure::costs : RelaxedPlan::Measure::steps),
      novelty_(prepared.task.fact_count) {
  queues_.push_back({.suggested_only = true});
  queues_.emplace_back();
  if (!weight) {
    queues_.push_back({.suggested_only = true, .novel_first = true});
    queues_.push_back({.novel_first = true});
  }
}

Status LazySearch::step() {
  std::optional<int> node;
  if (nodes_.empty()) {
    state_ = initial_state(prepared_.task);
    node = states_.insert(state_).first;
    nodes_.emplace_back();
  }
  while (!node) {
    const std::optional<Edge> edge = take_edge();
    if (!edge) return Status::unsolvable;
    node = follow(*edge);
  }
  if (holds(prepared_.task.goal, state_)) {
    best_ = *node;
    return Status::solved;
  }
  expand(*node);
  return Status::running;
}

std::optional<LazySearch::Edge> LazySearch::take_edge() {
  Queue* next = nullptr;
  for (Queue& queue : queues_) {
    if (!queue.edges.empty() && (!next || queue.turns < next->turns)) next = &queue;
  }
  if (!next) return std::nullopt;
  ++next->turns;
  --edge_count_;
  std::deque<Edge>& first = next->edges.begin()->second;
  const Edge edge = first.front();
  first.pop_front();
  if (first.empty()) next->edges.erase(next->edges.begin());
  return edge;
}

// Leaves the edge's target in `state_`, and returns its node if it is worth expanding.
std::optional<int> LazySearch::follow(Edge edge) {
  const std::optional<double> step_cost =
      apply(prepared_.task.operators[edge.op], states_[edge.parent], state_);
  if (!step_cost) return std::nullopt;
  const Node reached{.cost = nodes_[edge.parent].cost + *step_cost,
                     .guided_cost = nodes_[edge.parent].guided_cost + relaxed_plan_.cost(edge.op),
                     .parent = edge.parent,
                     .op = edge.op};
  if (reached.cost >= limit_ - cost_tolerance) return std::nullopt;
  const auto [index, is_new] = states_.insert(state_);
  if (is_new) {
    nodes_.push_back(reached);
    return index;
  }
  Node& known = nodes_[index];
  if (!weight_ || known.estimate == unreachable || reached.cost >= known.cost - cost_tolerance) {
    return std::nullopt;
  }
  known = reached;
  return index;
}

void LazySearch::expand(int index) {
  Node& node = nodes_[index];
  node.estimate = relaxed_plan_.estimate(state_);
  if (node.estimate == unreachable) return;
  const bool progress = node.estimate < nodes_[best_].estimate;
  if (progress) best_ = index;
  const int unmet = unmet_goals();
  const int rank = weight_ ? 0 : novelty_.rank(state_, (node.estimate << 20) + unmet);
  prepared_.index.find_applicable(state_, applicable_);
  std::stable_partition(applicable_.begin(), applicable_.end(),
                        [&](int op) { return relaxed_plan_.uses(op); });
  for (Queue& queue : queues_) {
    if (progress && queue.suggested_only) queue.turns -= reward_for_progress;
    const int64_t tier = queue.novel_first ? (int64_t{rank} << 32) + unmet : 0;
    for (const int op : applicable_) {
      if (queue.suggested_only && !relaxed_plan_.uses(op)) break;
      Units priority = node.estimate;
      if (weight_) {
        priority = node.guided_cost + relaxed_plan_.cost(op) +
                   static_cast<Units>(*weight_ * static_cast<double>(node.estimate));
      }
      queue.edges[{tier, priority}].push_back({index, op});
      ++edge_count_;
    }
  }
}

int LazySearch::unmet_goals() const {
  int unmet = 0;
  for (const Fact fact : prepared_.task.goal.positive) unmet += !is_true(fact, state_);
  for (const Fact fact : prepared_.task.goal.negative) unmet += is_true(fact, state_);
  return unmet;
}

size_t LazySearch::bytes() const {
  constexpr size_t bucket_bytes = 700;
  size_t total = states_.bytes() + novelty_.bytes() + nodes_.size() * sizeof(Node) +
                 edge_count_ * sizeof(Edge);
  for (const Queue& queue : queues_) total += queue.edges.size() * bucket_bytes;
  return total;
}

}  // namespace troupe::planning
