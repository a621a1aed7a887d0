#include "planning/search/operator_index.h"

#include <algorithm>
#include <numeric>

namespace troupe::planning {

OperatorIndex::OperatorIndex(const Task& task) : task_(task) {
  std::vector<int> uses(task.fact_count);
  for (const Operator& op : task.operators) {
    for (const Fact fact : op.precondition.positive) ++uses[fact];
  }
  // Testing the most shared facts first keeps the trie narrow at the top.
  std::vector<std::vector<Fact>> paths;
  paths.reserve(task.operators.size());
  for (const Operator& op : task.operators) {
    std::vector<Fact>& path = paths.emplace_back(op.precondition.positive);
    std::sort(path.begin(), path.end(),
              [&](Fact a, Fact b) { return std::pair(-uses[a], a) < std::pair(-uses[b], b); });
  }
  std::vector<int> order(paths.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return paths[a] < paths[b]; });

  std::vector<int> branch;
  const auto close_to = [&](size_t depth) {
    for (; branch.size() > depth; branch.pop_back()) {
      nodes_[branch.back()].subtree_end = static_cast<int>(nodes_.size());
    }
  };
  for (const int op : order) {
    const std::vector<Fact>& path = paths[op];
    size_t depth = 0;
    while (depth < std::min(branch.size(), path.size()) &&
           nodes_[branch[depth]].fact == path[depth]) {
      ++depth;
    }
    close_to(depth);
    for (; depth < path.size(); ++depth) {
      branch.push_back(static_cast<int>(nodes_.size()));
      nodes_.push_back({.fact = path[depth]});
    }
    nodes_.push_back({.op = op});
  }
  close_to(0);
}

void OperatorIndex::find_applicable(StateView state, std::vector<int>& operators) const {
  operators.clear();
  for (size_t position = 0; position < nodes_.size();) {
    const Node& node = nodes_[position++];
    if (node.op < 0) {
      if (!is_true(node.fact, state)) position = node.subtree_end;
    } else if (holds(task_.operators[node.op].precondition, state)) {
      operators.push_back(node.op);
    }
  }
  std::sort(operators.begin(), operators.end());
}

}  // namespace troupe::planning
