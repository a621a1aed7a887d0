#include "undertaking.h"

#include <algorithm>

#include "mind/forecast.h"
#include "recovery.h"

namespace troupe::mind {

Undertaking::Undertaking(Source source, const Term& effects, Bindings bindings, uint64_t cause,
                         Site site)
    : source(source), bindings_(std::move(bindings)), cause_(cause), site_(site) {
  for (const Term& effect : effects.conjuncts()) {
    Step step{effect};
    if (!steps_.empty()) step.after.push_back(steps_.size() - 1);
    steps_.push_back(std::move(step));
  }
}

Undertaking::Undertaking(const v1::Schedule& schedule)
    : source(schedule.verb() == v1::Schedule::FINALLY ? Source::finally : Source::plan),
      plan(schedule.plan()),
      cause_(schedule.cause()),
      recoverable_(schedule.recoverable()) {
  for (const auto& given : schedule.steps()) {
    Step step{.effects = logic::decode(given.effects()), .closes = given.closes()};
    std::copy_if(given.after().begin(), given.after().end(), std::back_inserter(step.after),
                 [&](uint32_t earlier) { return earlier < steps_.size(); });
    for (const std::string& task : given.opens()) step.opens.push_back(logic::decode(task));
    steps_.push_back(std::move(step));
  }
}

bool Undertaking::advance(Performer& performer) {
  if (running_.empty()) {
    if (std::exchange(displaced_, false)) report(performer, v1::Progress::RESUMED, first_undone_);
    take_up_ready_steps();
  }
  for (size_t i = 0; i < running_.size();) {
    const Status status = advance(running_[i], performer);
    if (status.state == Status::running) {
      ++i;
      continue;
    }
    const uint32_t step = running_[i].step;
    const Tick taken = performer.agent().tick() - running_[i].started.value_or(0);
    running_.erase(running_.begin() + static_cast<ptrdiff_t>(i));
    if (status.state == Status::failed) {
      suspend(performer, false);
      close_tasks(tasks_.size(), status, performer);
      report(performer, v1::Progress::FAILED, step, status.reason);
      return false;
    }
    steps_[step].state = Step::State::done;
    close_tasks(steps_[step].closes, {Status::done}, performer);
    report(performer, v1::Progress::DONE, step, {},
           performer.agent().beliefs.world().seconds(taken));
    take_up_ready_steps();
  }
  if (!running_.empty()) return true;
  report(performer, v1::Progress::FINISHED, 0);
  return false;
}

void Undertaking::take_up_ready_steps() {
  const auto is_done = [&](uint32_t step) { return steps_[step].state == Step::State::done; };
  while (first_undone_ < steps_.size() && is_done(first_undone_)) ++first_undone_;
  for (uint32_t index = first_undone_; index < steps_.size(); ++index) {
    Step& step = steps_[index];
    if (step.state != Step::State::waiting) continue;
    if (!std::all_of(step.after.begin(), step.after.end(), is_done)) continue;
    step.state = Step::State::running;
    running_.push_back({index, std::nullopt, {step.effects}});
  }
}

Status Undertaking::advance(Running& running, Performer& performer) {
  if (!running.started) {
    const Effect kind = classify(performer.agent().repertoire(), running.activity.effect);
    if (!performer.is_acting() && !takes_no_decision(kind)) return {};
    prepare(running, performer);
  }
  return performer.advance(running.activity, {bindings_, cause(), site_});
}

void Undertaking::prepare(Running& running, Performer& performer) {
  Agent& agent = performer.agent();
  running.started = agent.tick();
  for (const Term& task : std::exchange(steps_[running.step].opens, {})) {
    const Term call = instantiate(task, bindings_);
    tasks_.emplace_back(call, performer.announce(call, cause(), 0));
  }
  report(performer, v1::Progress::STARTED, running.step);

  Term& effect = running.activity.effect;
  if (!recoverable_ || classify(agent.repertoire(), effect) != Effect::ability) return;
  const Term call = instantiate(effect, bindings_);
  if (start_of(agent, call, Hypothesis(agent.beliefs))) return;
  if (passes_feeling_on(agent.beliefs)) {
    // The plan may count on it. A change made in the second half of a tick takes two to arrive.
    effect = Term::compound("after"_s, {Term::real(agent.beliefs.world().seconds(2)), effect});
    return;
  }
  const Term way = way_to_start(agent, call);
  if (!way) return;
  effect = Term::compound(","_s, {way, effect});
  agent.note({v1::Note::RECOVERED, way, call, cause()});
  report(performer, v1::Progress::RECOVERED, running.step, way);
  performer.tally("reactive_activations");
  performer.tally("recoveries");
}

void Undertaking::deliver(uint64_t action, const Term& reason) {
  for (Running& running : running_) {
    if (running.activity.deliver(action, reason)) return;
  }
}

void Undertaking::suspend(Performer& performer, bool displaced) {
  if (running_.empty()) return;
  for (Running& running : running_) {
    performer.stop(running.activity);
    steps_[running.step].state = Step::State::waiting;
  }
  if (displaced) report(performer, v1::Progress::SUSPENDED, running_.front().step);
  displaced_ = displaced;
  running_.clear();
}

void Undertaking::cancel(Performer& performer) {
  suspend(performer, false);
  close_tasks(tasks_.size(), {}, performer);
}

void Undertaking::close_tasks(size_t count, const Status& status, Performer& performer) {
  for (; count > 0 && !tasks_.empty(); --count) {
    performer.conclude(tasks_.back().first, tasks_.back().second, status);
    tasks_.pop_back();
  }
}

void Undertaking::report(Performer& performer, v1::Progress::Kind kind, uint32_t step,
                         const Term& term, double seconds) const {
  if (source != Source::plan) return;
  v1::Progress& progress = *performer.agent().outbox().log().add_progress();
  progress.set_agent(performer.agent().id());
  progress.set_plan(plan);
  progress.set_step(step);
  progress.set_kind(kind);
  if (term) progress.set_term(logic::encode(term));
  progress.set_seconds(seconds);
}

void Undertaking::transfer(Archive& archive) {
  archive(source, priority, plan, held, reflex, running_, bindings_, cause_, site_, recoverable_,
          displaced_, first_undone_, tasks_, steps_);
}

}  // namespace troupe::mind
