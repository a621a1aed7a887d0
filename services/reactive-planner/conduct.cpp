#include "conduct.h"

namespace troupe::mind {
namespace {

using Source = Undertaking::Source;
using Mode = Performer::Mode;

constexpr size_t most_undertakings = 1000;

}  // namespace

void Conduct::deliver(const v1::Result& result) {
  if (result.action() == 0) return;
  const Term reason = logic::decode(result.reason());
  for (Undertaking& each : undertakings_) each.deliver(result.action(), reason);
  has_results_ = true;
}

void Conduct::obey(Agent& agent, const v1::Event& event) {
  standing_ = {};
  if (event.kind() == v1::Event::SEIZE || event.kind() == v1::Event::RELEASE) {
    seized_ = event.kind() == v1::Event::SEIZE;
    must_restart_ = true;
  } else if (event.kind() == v1::Event::ORDER) {
    const Term effects = logic::decode(event.term());
    const Term command = Term::compound("order"_s, {agent.name(), effects});
    const uint64_t cause = agent.note({v1::Note::RECEIVED, command, Symbol(event.origin())});
    if (undertakings_.size() >= most_undertakings) {
      agent.report(0, "it has too many orders waiting, and cannot take " + effects.text());
      return;
    }
    // An order goes ahead of those of earlier ticks, and follows those of its own.
    if (std::exchange(ordered_at_, agent.tick()) != agent.tick()) orders_in_tick_ = 0;
    undertakings_.emplace(undertakings_.begin() + orders_in_tick_++, Source::order, effects,
                          Bindings(), cause, 0);
  }
}

void Conduct::react_now(Agent& agent) {
  if (std::exchange(must_restart_, false)) {
    Performer stopper = performer(agent, Mode::settling);
    for (Undertaking& each : undertakings_) each.suspend(stopper, true);
  }
  if (std::exchange(has_results_, false)) settle(agent);
  if (!has_reflexes_) return;

  const Changes changes = agent.beliefs.take_changes();
  unseen_by_programs_ |= changes;
  unseen_by_reflexes_ |= changes;
  const Changes unseen = std::exchange(unseen_by_reflexes_, {});
  const auto& reactions = agent.repertoire().reactions;
  bool fired = false;
  for (size_t i = 0; i < reactions.size(); ++i) {
    const Repertoire::Reaction& reaction = reactions[i];
    if (!reaction.direct || !reflexes_[i].is_upset(unseen, agent)) continue;
    for (auto& solution : reflexes_[i].update(agent, reaction.when, reaction.key)) {
      const std::string grounds = agent.grounds(reaction.when, solution.bindings);
      fire(agent, reaction, std::move(solution.bindings), grounds);
      fired = true;
    }
  }
  if (!fired) return;
  Performer reflex = performer(agent, Mode::acting);
  run(reflex, true);
  for (Undertaking& each : undertakings_) each.reflex = false;
}

void Conduct::settle(Agent& agent) {
  Performer settler = performer(agent, Mode::settling);
  const auto engaged = std::find_if(undertakings_.begin(), undertakings_.end(),
                                    [](const Undertaking& each) { return each.is_engaged(); });
  if (engaged != undertakings_.end() && !engaged->advance(settler)) undertakings_.erase(engaged);
}

void Conduct::take(Agent& agent, const v1::Conclusion& reaction) {
  if (reaction.entry() >= agent.repertoire().reactions.size()) return;
  fire(agent, agent.repertoire().reactions[reaction.entry()],
       logic::from_list(logic::decode(reaction.bindings())), reaction.grounds());
}

void Conduct::fire(Agent& agent, const Repertoire::Reaction& reaction, Bindings solution,
                   std::string_view grounds) {
  if (seized_) return;
  const Site site = reaction.when.site;
  if (undertakings_.size() >= most_undertakings) {
    agent.report(site, "it fires faster than it can be carried out, and some firings are lost");
    return;
  }
  const uint64_t cause = agent.note({v1::Note::REACTED, reaction->name, {}, 0, site, grounds});
  Undertaking undertaking(Source::reaction, reaction->body.term, std::move(solution), cause, site);
  undertaking.priority = reaction->priority;
  undertaking.reflex = reaction.direct;
  undertake(std::move(undertaking));
  performer(agent, Mode::acting).tally("reactive_activations");
}

void Conduct::take(Agent& agent, const v1::Schedule& schedule) {
  Performer stopper = performer(agent, Mode::acting);
  const v1::Schedule::Verb verb = schedule.verb();
  const bool takes_over = verb == v1::Schedule::RUN || verb == v1::Schedule::RESUME;
  for (auto each = undertakings_.begin(); each != undertakings_.end();) {
    const bool is_plan = each->source == Source::plan;
    const bool is_named = is_plan && each->plan == schedule.plan();
    if (is_named && (verb == v1::Schedule::CANCEL || verb == v1::Schedule::RUN)) {
      each->cancel(stopper);
      each = undertakings_.erase(each);
      continue;
    }
    if (is_named && verb == v1::Schedule::RESUME) {
      each->held = false;
    } else if ((is_named && verb == v1::Schedule::SUSPEND) || (is_plan && takes_over)) {
      each->suspend(stopper, false);
      each->held = true;
    }
    ++each;
  }
  if (verb == v1::Schedule::RUN || verb == v1::Schedule::FINALLY) undertake(Undertaking(schedule));
}

void Conduct::undertake(Undertaking undertaking) {
  const auto rank = [](const Undertaking& each) { return std::pair(each.source, each.priority); };
  const auto lower = std::find_if(undertakings_.begin(), undertakings_.end(),
                                  [&](const auto& each) { return rank(each) < rank(undertaking); });
  undertakings_.insert(lower, std::move(undertaking));
}

void Conduct::act(Agent& agent) {
  Performer actor = performer(agent, Mode::acting);
  run(actor, false);
  standing_ = actor.standing();
  unseen_by_programs_ = {};
}

/// What takes no time runs through without disturbing what has the body.
void Conduct::run(Performer& performer, bool reflexes_only) {
  if (seized_) return;
  for (size_t i = 0; i < undertakings_.size();) {
    Undertaking& first = undertakings_[i];
    if (reflexes_only && !first.reflex) return;
    if (first.held) {
      ++i;
    } else if (first.advance(performer)) {
      while (++i < undertakings_.size()) undertakings_[i].suspend(performer, true);
    } else {
      undertakings_.erase(undertakings_.begin() + static_cast<ptrdiff_t>(i));
    }
  }
}

void Conduct::begin(Agent& agent) {
  const auto& reactions = agent.repertoire().reactions;
  reflexes_.resize(reactions.size());
  has_reflexes_ =
      std::any_of(reactions.begin(), reactions.end(), [](const auto& each) { return each.direct; });
}

void Conduct::recast(Agent& agent, const Repertoire& old) {
  reflexes_ = carried_over(std::move(reflexes_), old.reactions, agent.repertoire().reactions);
  must_restart_ = true;
  begin(agent);
}

void Conduct::transfer(Agent& agent, Archive& archive) {
  archive(must_restart_, seized_, actions_made_, undertakings_, reflexes_, luggage);
  begin(agent);
}

}  // namespace troupe::mind
