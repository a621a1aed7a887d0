// Works out what a `why` question is about, and whether it is a why or a why not.

#include <algorithm>

#include "mind/effects.h"
#include "mind/inquiry/explanation.h"

namespace troupe::mind {
namespace {

std::string name_of(const Testimony& agent) { return std::string(agent.beliefs().self().name()); }

/// How an entry's condition stands now.
Explanation standing(const Testimony& agent, const Test& test, const Bindings& given,
                     const logic::VariableNames& names, const std::string& title) {
  const Location& where = agent.repertoire().where(test.site);
  return {title,
          std::nullopt,
          Location{where.file, where.line}.text(),
          {explain_condition(agent, test.condition, given, names)}};
}

Explanation why_busy(const Testimony& agent) {
  const v1::Note* action = agent.latest([&](const v1::Note& note) {
    return note.kind() == v1::Note::STARTED && agent.ending(note) == nullptr;
  });
  if (action != nullptr) return explain_note(agent, *action);
  Explanation idle{name_of(agent) + " is doing nothing"};
  for (const auto& goal : agent.repertoire().goals)
    idle.because.push_back(why(agent, goal->name, {}));
  return idle;
}

Explanation why_goal(const Testimony& agent, const Repertoire::Goal* goal, const v1::Note* last) {
  if (last != nullptr && (!is_deed(*last) || goal == nullptr)) return explain_note(agent, *last);
  Explanation explanation{name_of(agent) + " does not want " + Term((*goal)->name).text() + " now"};
  if (last != nullptr) {
    explanation.because.push_back(explain_note(agent, *last));
  } else if ((*goal)->mission) {
    explanation.because.push_back({"its mission has not come to it"});
  }
  explanation.because.push_back(standing(agent, goal->when, {}, (*goal)->variables,
                                         "a new solution of its `when` adopts it"));
  return explanation;
}

/// A bare name stands for an action with any arguments.
bool fits(const Term& asked, const Term& action) {
  return asked.is_atom() ? asked.name() == action.name() : logic::matches(asked, action);
}

/// How the abilities, program rules and methods that fit stand now.
std::vector<Explanation> ways_to(const Testimony& agent, const Term& asked) {
  std::vector<Explanation> ways;
  const auto consider = [&](const Term& head, const definition::Entry& entry, const Test& test) {
    if (!fits(asked, head)) return;
    const auto given = enter(head, entry.variables.size(), asked).value_or(Bindings());
    ways.push_back(standing(agent, test, given, entry.variables,
                            "the condition of " + agent.repertoire().what(test.site) + ", now"));
  };
  const Repertoire& repertoire = agent.repertoire();
  for (const auto& each : repertoire.abilities) consider(each->head.term, *each.entry, each.when);
  for (const auto& each : repertoire.methods) consider(each->task.term, *each.entry, each.when);
  for (const auto& program : repertoire.programs) {
    for (const auto& rule : program.rules)
      consider(program.entry->head.term, *rule.entry, rule.when);
  }
  return ways;
}

std::optional<Explanation> why_action(const Testimony& agent, const Term& asked) {
  const v1::Note* last = agent.latest([&](const v1::Note& note) {
    return note.kind() >= v1::Note::STARTED && note.kind() <= v1::Note::STOPPED &&
           fits(asked, logic::decode(note.subject()));
  });
  std::vector<Explanation> ways = ways_to(agent, asked);
  const Effect kind = classify(agent.repertoire(), asked);
  if (last == nullptr && ways.empty() && kind != Effect::primitive) return std::nullopt;
  Explanation explanation = last != nullptr
                                ? explain_note(agent, *last)
                                : Explanation{name_of(agent) + " has not started " + asked.text()};
  if (last == nullptr || last->kind() == v1::Note::FAILED || kind == Effect::program) {
    explanation.because.insert(explanation.because.end(), ways.begin(), ways.end());
  }
  if (explanation.because.empty() && last == nullptr) {
    explanation.because.push_back({"no plan, program, reaction or order has come to it"});
  }
  return explanation;
}

std::optional<Explanation> why_named(const Testimony& agent, Symbol name) {
  const auto last_of = [&](v1::Note::Kind first, v1::Note::Kind last) {
    return agent.latest([&](const v1::Note& note) {
      return note.kind() >= first && note.kind() <= last && logic::decode(note.subject()) == name;
    });
  };
  const auto& goals = agent.repertoire().goals;
  const auto goal = std::find_if(goals.begin(), goals.end(),
                                 [&](const auto& each) { return each->name == name; });
  const v1::Note* last = last_of(v1::Note::ADOPTED, v1::Note::DROPPED);
  if (goal != goals.end() || last != nullptr) {
    return why_goal(agent, goal == goals.end() ? nullptr : &*goal, last);
  }
  for (const auto& reaction : agent.repertoire().reactions) {
    if (reaction->name != name) continue;
    if (const v1::Note* fired = last_of(v1::Note::REACTED, v1::Note::REACTED)) {
      return explain_note(agent, *fired);
    }
    return standing(agent, reaction.when, {}, reaction->variables,
                    "the reaction " + Term(name).text() + " has not fired");
  }
  return std::nullopt;
}

}  // namespace

Explanation why(const Testimony& agent, const Term& subject, const logic::VariableNames& names) {
  if (!subject) return why_busy(agent);
  if (subject.is_atom()) {
    if (auto named = why_named(agent, subject.name())) return *std::move(named);
    if (const auto level = agent.beliefs().level_of(subject)) {
      return why(agent, gauge_fact(subject, Term::real(*level)), {});
    }
  }
  if (auto action = why_action(agent, subject)) return *std::move(action);
  Explanation explanation =
      explain_condition(agent, agent.repertoire().rules().compile(subject), {}, names);
  const v1::Note* forgot = agent.latest([&](const v1::Note& note) {
    return note.kind() == v1::Note::FORGOT &&
           logic::matches(subject, logic::decode(note.subject()));
  });
  if (forgot != nullptr && matching(agent.facts(), subject).empty()) {
    explanation.because.push_back(explain_note(agent, *forgot));
  }
  return explanation;
}

}  // namespace troupe::mind
