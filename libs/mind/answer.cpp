#include "mind/answer.h"

#include <charconv>

#include "mind/inquiry/hint.h"
#include "mind/inquiry/inspection.h"

namespace troupe::mind {
namespace {

constexpr size_t most_solutions = 1000;

void write_lines(const Explanation& explanation, size_t depth, v1::Answer& answer) {
  const char* link = depth == 0 || explanation.is_remark ? "" : "because ";
  const std::string line = std::string(2 * depth, ' ') + link + explanation.text;
  std::string aside = explanation.time ? "at " + Term::real(*explanation.time).text() + " s" : "";
  if (!explanation.where.empty()) aside += (aside.empty() ? "" : ", ") + explanation.where;
  answer.add_lines(aside.empty() ? line : line + " (" + aside + ")");
  for (const Explanation& reason : explanation.because) write_lines(reason, depth + 1, answer);
}

void give(const Explanation& explanation, v1::Answer& answer) {
  write_lines(explanation, 0, answer);
  answer.set_json(explanation_json(explanation));
}

void list_solutions(const Testimony& agent, const logic::Condition& condition,
                    const logic::VariableNames& names, v1::Answer& answer) {
  NamedSolutions solutions;
  const logic::Outcome outcome = condition.solve(agent.facts(), {}, [&](const Bindings& solution) {
    auto& values = solutions.emplace_back();
    for (uint32_t i = 0; i < names.size(); ++i) {
      const Term value = logic::substitute(Term::variable(i), solution);
      if (names[i][0] != '_' && !value.is_variable()) values.emplace_back(names[i], value.text());
    }
    return !values.empty() && solutions.size() <= most_solutions;
  });
  if (outcome.fault != logic::Outcome::Fault::none) {
    answer.set_error(outcome.message);
    return;
  }
  const bool more = solutions.size() > most_solutions;
  if (more) solutions.pop_back();
  for (const auto& solution : solutions) {
    std::string line;
    for (const auto& [name, value] : solution) {
      line += (line.empty() ? "" : ", ") + name + " = " + value;
    }
    answer.add_lines(line.empty() ? "true" : line);
  }
  if (more) answer.add_lines("and more");
  answer.set_holds(!solutions.empty());
  if (solutions.empty()) {
    answer.set_hint(hint_for(condition, agent.repertoire().rules(), agent.facts()));
  }
  answer.set_json(solutions_json(solutions, more));
}

void judge(const Testimony& agent, const logic::Condition& condition,
           const logic::VariableNames& names, v1::Answer& answer) {
  Bindings solution;
  const logic::Outcome outcome = condition.first(agent.facts(), solution);
  answer.set_holds(outcome.found && outcome.fault == logic::Outcome::Fault::none);
  if (!answer.holds()) write_lines(explain_condition(agent, condition, {}, names), 0, answer);
}

void explain_by_id(const Testimony& agent, std::string_view digits, v1::Answer& answer) {
  uint64_t id = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), id);
  const v1::Note* note = agent.note(id);
  if (note == nullptr) {
    answer.set_error("that is older than the history that is kept");
    return;
  }
  const v1::Note* end = agent.ending(*note);
  give(explain_note(agent, end != nullptr ? *end : *note), answer);
}

void answer_text(const Testimony& agent, const v1::Question& question, v1::Answer& answer) {
  logic::VariableNames names;
  const logic::Reading reading = logic::read_term(question.text(), names);
  if (reading.error) {
    answer.set_error("column " + std::to_string(reading.error->offset + 1) + ": " +
                     reading.error->message);
  } else if (question.kind() == v1::Question::WHY) {
    give(why(agent, reading.term.is("true"_s, 0) ? Term() : reading.term, names), answer);
  } else if (question.kind() == v1::Question::EXPECT) {
    judge(agent, agent.repertoire().test(reading.term, 0).condition, names, answer);
  } else {
    list_solutions(agent, agent.repertoire().test(reading.term, 0).condition, names, answer);
  }
}

}  // namespace

v1::Answer answer(const v1::Question& question, Replica& replica, const Notes& history,
                  const v1::Log& decided) {
  v1::Answer answer;
  answer.set_id(question.id());
  const Agent* asked = replica.find(question.agent());
  if (asked == nullptr) {
    answer.set_error("that agent has no mind here");
    return answer;
  }
  const Testimony agent(asked->beliefs, history, decided);
  answer.set_holds(question.kind() == v1::Question::INSPECT ||
                   question.kind() == v1::Question::WHY);
  if (question.kind() == v1::Question::INSPECT) {
    answer.set_json(inspection_json(agent));
  } else if (question.kind() == v1::Question::WHY && question.text().starts_with('#')) {
    explain_by_id(agent, std::string_view(question.text()).substr(1), answer);
  } else {
    answer_text(agent, question, answer);
  }
  return answer;
}

}  // namespace troupe::mind
