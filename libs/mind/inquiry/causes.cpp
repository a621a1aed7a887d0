// Explains what is so, by following causes and proofs.

#include <algorithm>

#include "mind/effects.h"
#include "mind/inquiry/explanation.h"

namespace troupe::mind {
namespace {

std::string line_of(const Location& where) { return Location{where.file, where.line}.text(); }

class CauseTracer {
 public:
  explicit CauseTracer(const Testimony& agent)
      : agent_(agent), name_(agent.beliefs().self().name()) {}

  Explanation note(const v1::Note& note) {
    Explanation explanation{agent_.sentence_of(note), agent_.time_of(note)};
    if (note.site() != 0) explanation.where = line_of(agent_.repertoire().where(note.site()));
    // A note that many facts lead back to is spelt out once.
    if (!told_.insert(note.id()).second || told_.size() > most_notes) return explanation;
    if (const v1::Note* cause = agent_.note(note.cause())) {
      explanation.because.push_back(this->note(*cause));
    } else if (note.cause() != 0) {
      explanation.because.push_back({"of something older than the history that is kept"});
    }
    proof(logic::decode(note.grounds()), note.tick(), explanation);
    return explanation;
  }

  void proof(const Term& grounds, uint64_t tick, Explanation& conclusion) {
    for (const Term& ground : grounds.items()) {
      if (ground.is("rule"_s, 3)) {
        Explanation step{ground[0].text() + " follows by a rule", std::nullopt,
                         std::string(ground[1].name().name())};
        proof(ground[2], tick, step);
        conclusion.because.push_back(std::move(step));
      } else if (ground.is("\\+"_s, 1)) {
        conclusion.because.push_back({ground[0].text() + " does not hold"});
      } else {
        conclusion.because.push_back(fact(ground, tick));
      }
    }
  }

 private:
  static constexpr size_t most_notes = 40;

  const v1::Note* last_about(v1::Note::Kind kind, uint64_t tick,
                             FunctionRef<bool(const Term&)> is_about) const {
    return agent_.latest([&](const v1::Note& each) {
      return each.kind() == kind && each.tick() <= tick && is_about(logic::decode(each.subject()));
    });
  }

  Explanation fact(const Term& fact, uint64_t tick) {
    if (const auto gauge = as_gauge_fact(agent_.repertoire(), fact)) {
      return level(fact, gauge->gauge, tick);
    }
    const auto is_it = [&](const Term& subject) { return subject == fact; };
    if (const v1::Note* received = last_about(v1::Note::RECEIVED, tick, is_it)) {
      return note(*received);
    }
    if (is_sensed_now(fact)) return percept(fact, tick);
    if (const v1::Note* believed = last_about(v1::Note::BELIEVED, tick, is_it)) {
      return note(*believed);
    }
    const definition::Character& character = agent_.repertoire().character();
    for (const auto* stated : {&character.beliefs, &character.ontology}) {
      for (const definition::Text& belief : *stated) {
        if (belief.term != fact) continue;
        return {name_ + " believes " + fact.text() + " from the start", std::nullopt,
                line_of(belief.where)};
      }
    }
    if (agent_.beliefs().world().is_perceived(fact.functor())) return percept(fact, tick);
    return {fact.text() + " holds"};
  }

  [[nodiscard]] bool is_sensed_now(const Term& fact) const {
    return agent_.beliefs().world().is_perceived(fact.functor()) &&
           agent_.beliefs().awareness().sensed(fact[0].name()) != nullptr;
  }

  [[nodiscard]] Explanation percept(const Term& fact, uint64_t tick) const {
    const Beliefs& beliefs = agent_.beliefs();
    double time = beliefs.world().seconds(tick);
    if (!matching(beliefs, fact).empty()) {
      time = std::min(time, std::round((beliefs.world().now() - beliefs.age(fact)) * 1e6) / 1e6);
    }
    return {name_ + " perceives " + fact.text(), time};
  }

  Explanation level(const Term& fact, const Term& gauge, uint64_t tick) {
    const auto& definition =
        agent_.repertoire().character().gauges[*agent_.repertoire().gauge(gauge.name())];
    Explanation explanation{name_ + " feels " + fact.text(), std::nullopt,
                            line_of(definition.where)};
    const v1::Note* change = last_about(v1::Note::FELT, tick, [&](const Term& subject) {
      const auto felt = as_gauge_fact(agent_.repertoire(), subject);
      return felt && felt->gauge == gauge;
    });
    if (change != nullptr) explanation.because.push_back(note(*change));
    if (definition.change_per_second > 0) {
      explanation.because.push_back({gauge.text() + " drifts toward its idle level"});
    }
    return explanation;
  }

  const Testimony& agent_;
  std::string name_;
  std::unordered_set<uint64_t> told_;
};

Explanation explain_obstacle(const logic::Obstacle& obstacle, const logic::VariableNames& names) {
  Explanation explanation{obstacle.goal.text(names) + " does not hold"};
  for (const Term& fact : obstacle.instead) {
    explanation.because.push_back({"instead, " + fact.text() + " holds"});
  }
  for (size_t i = 0; i < obstacle.clause_obstacles.size(); ++i) {
    explanation.because.push_back(explain_obstacle(obstacle.clause_obstacles[i], {}));
    explanation.because.back().where = line_of(obstacle.clause_places[i]);
  }
  return explanation;
}

}  // namespace

Explanation explain_note(const Testimony& agent, const v1::Note& note) {
  return CauseTracer(agent).note(note);
}

Explanation explain_condition(const Testimony& agent, const logic::Condition& condition,
                              const Bindings& given, const logic::VariableNames& names) {
  Bindings solution = given;
  const logic::Outcome outcome = condition.first(agent.facts(), solution);
  if (outcome.fault != logic::Outcome::Fault::none) {
    return {condition.goal().text(names) + " counts as false: " + outcome.message};
  }
  if (!outcome.found) {
    const auto obstacle = condition.obstacle(agent.facts(), given);
    return explain_obstacle(obstacle.value_or(logic::Obstacle{condition.goal()}), names);
  }
  Explanation explanation{logic::substitute(condition.goal(), solution).text(names) + " holds"};
  CauseTracer(agent).proof(condition.grounds(agent.facts(), solution),
                           agent.beliefs().world().tick(), explanation);
  return explanation;
}

}  // namespace troupe::mind
