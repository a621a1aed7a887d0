#include "planning/heuristics/landmark_cut.h"

namespace troupe::planning {

LandmarkCut::LandmarkCut(const Relaxation& relaxation)
    : relaxation_(relaxation), in_zone_(relaxation.proposition_count) {
  sets_.push_back({});
  for (int rule = 0; rule < relaxation.premises.size(); ++rule) {
    fresh_rules_.push_back({.unmet = static_cast<int>(relaxation.premises[rule].size())});
  }
}

std::optional<LandmarkCut::Bound> LandmarkCut::bound(StateView state, Bound parent, int op) {
  unshared_ = relaxation_.costs;
  set_.clear();
  Units total = 0;
  const auto take = [&](int landmark) {
    for (const int member : landmarks_[landmark]) unshared_[member] -= shares_[landmark];
    total += shares_[landmark];
    set_.push_back(landmark);
  };
  for (const int landmark : sets_[parent.landmarks]) {
    const std::span<const int> members = landmarks_[landmark];
    if (!std::binary_search(members.begin(), members.end(), op)) take(landmark);
  }
  sweep(state);
  if (distance_[relaxation_.goal] == unreachable) return std::nullopt;
  while (distance_[relaxation_.goal] > 0) {
    find_cut();
    Units share = unreachable;
    for (const int member : cut_) share = std::min(share, unshared_[member]);
    shares_.push_back(share);
    take(landmarks_.push_back(cut_));
    lower_costs();
  }
  return Bound{sets_.push_back(set_), total};
}

void LandmarkCut::bequeath(Bound parent, std::span<const int> operators,
                           std::vector<Units>& inherited) {
  unshared_.resize(relaxation_.costs.size());
  for (const int op : operators) unshared_[op] = parent.cost;
  for (const int landmark : sets_[parent.landmarks]) {
    for (const int member : landmarks_[landmark]) unshared_[member] -= shares_[landmark];
  }
  inherited.clear();
  for (const int op : operators) inherited.push_back(unshared_[op]);
}

inline void LandmarkCut::offer_conclusions(int rule) {
  const Units cost =
      distance_[rules_[rule].dearest_premise] + unshared_[relaxation_.operator_of[rule]];
  for (const int conclusion : relaxation_.conclusions[rule]) {
    if (cost >= distance_[conclusion]) continue;
    distance_[conclusion] = cost;
    queue_.push(cost, conclusion);
  }
}

void LandmarkCut::sweep(StateView state) {
  rules_ = fresh_rules_;
  distance_.assign(relaxation_.proposition_count, unreachable);
  queue_.clear();
  relaxation_.for_each_true(state, [&](int proposition) {
    distance_[proposition] = 0;
    queue_.push(0, proposition);
  });
  while (!queue_.empty() && distance_[relaxation_.goal] > 0) {
    const auto [cost, proposition] = queue_.pop();
    if (cost > distance_[proposition]) continue;
    work_ += std::ssize(relaxation_.consumers[proposition]);
    for (const int rule : relaxation_.consumers[proposition]) {
      if (--rules_[rule].unmet > 0) continue;
      rules_[rule].dearest_premise = proposition;
      offer_conclusions(rule);
    }
  }
}

// The cut is every rule that enters the zone. Leaving out those that can only be reached through
// the zone would make it a little smaller, at the price of a sweep for each cut.
void LandmarkCut::find_cut() {
  cut_.clear();
  zone_.assign(1, relaxation_.goal);
  in_zone_[relaxation_.goal] = true;
  for (size_t next = 0; next < zone_.size(); ++next) {
    for (const int rule : relaxation_.producers[zone_[next]]) {
      const int premise = rules_[rule].dearest_premise;
      if (premise < 0 || in_zone_[premise]) continue;
      if (unshared_[relaxation_.operator_of[rule]] > 0) {
        cut_.push_back(rule);
      } else {
        in_zone_[premise] = true;
        zone_.push_back(premise);
      }
    }
  }
  std::erase_if(cut_, [&](int rule) {
    const std::span<const int> premises = relaxation_.premises[rule];
    return std::any_of(premises.begin(), premises.end(), [&](int p) { return in_zone_[p]; });
  });
  for (int& member : cut_) member = relaxation_.operator_of[member];
  sort_unique(cut_);
  for (const int proposition : zone_) in_zone_[proposition] = false;
}

inline void LandmarkCut::choose_dearest_premise(int rule) {
  int& dearest = rules_[rule].dearest_premise;
  for (const int premise : relaxation_.premises[rule]) {
    if (distance_[premise] > distance_[dearest]) dearest = premise;
  }
}

void LandmarkCut::lower_costs() {
  queue_.clear();
  for (const int op : cut_) {
    for (const int rule : relaxation_.rules_of[op]) {
      if (rules_[rule].dearest_premise < 0) continue;
      choose_dearest_premise(rule);
      offer_conclusions(rule);
    }
  }
  while (!queue_.empty()) {
    const auto [cost, proposition] = queue_.pop();
    if (cost > distance_[proposition]) continue;
    work_ += std::ssize(relaxation_.consumers[proposition]);
    for (const int rule : relaxation_.consumers[proposition]) {
      if (rules_[rule].dearest_premise != proposition) continue;
      choose_dearest_premise(rule);
      offer_conclusions(rule);
    }
  }
}

}  // namespace troupe::planning
