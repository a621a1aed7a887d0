#include "definition/reading/drama_reader.h"

namespace troupe::definition {
namespace {

Autonomy read_autonomy(const Fields& agent) {
  const auto written = agent.text("autonomy");
  if (written == "scripted") return Autonomy::scripted;
  if (written == "partly-scripted") return Autonomy::partly_scripted;
  if (written == "directed") return Autonomy::directed;
  if (written == "role") return Autonomy::role;
  return written == "autonomous" ? Autonomy::autonomous : Autonomy::open;
}

}  // namespace

std::optional<Control> read_control(const Fields& owner) {
  const auto written = owner.text("control");
  if (!written) return std::nullopt;
  const std::string list = lower_case(*written);
  Control control{false, false, false, false};
  if (list == "none") return control;
  const std::map<std::string_view, bool*> degrees{{"puppet", &control.puppet},
                                                  {"guidance", &control.guidance},
                                                  {"influence", &control.influence},
                                                  {"god", &control.god}};
  const auto words = split(list, ", \t\n");
  bool understood = !words.empty();
  for (const std::string_view word : words) {
    const auto degree = degrees.find(word);
    understood = understood && degree != degrees.end();
    if (understood) *degree->second = true;
  }
  if (!understood) owner.reject("control", "none, or any of puppet, guidance, influence and god");
  return control;
}

void read_drama(const Fields& agent, Character& character) {
  character.control = read_control(agent);
  const Autonomy autonomy = character.autonomy = read_autonomy(agent);
  for (const Fields& limits : agent.children("Limits")) read_limits(limits, character);
  if (autonomy == Autonomy::scripted) {
    character.reactions.clear();
    character.planning.goals.clear();
    character.planning.missions.clear();
  }
  const auto scripts = agent.children("Script");
  const bool is_scripted = autonomy == Autonomy::scripted || autonomy == Autonomy::partly_scripted;
  if (is_scripted && scripts.empty() && agent.tag() == "agent") {
    agent.error("autonomy", "a scripted agent needs a <Script>");
  }
  for (const Fields& script : scripts) {
    if (!is_scripted && autonomy != Autonomy::open) {
      script.error("", "only a scripted or partly scripted agent follows a <Script>");
    }
    read_script(script, character);
  }
}

}  // namespace troupe::definition
