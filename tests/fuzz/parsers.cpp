// libFuzzer's entry to each parser that the project wrote. FUZZ_PARSER names the one to try.

#include <cstdlib>
#include <map>
#include <string_view>

#include "definition/load.h"
#include "logic/codec.h"
#include "logic/syntax.h"
#include "models/read.h"
#include "planning/solve.h"

namespace troupe {
namespace {

void require(bool property) {
  if (!property) std::abort();
}

/// What is read must come back the same through the wire code, and be readable as it is printed.
void try_prolog(std::string_view text) {
  for (const auto& clause : logic::read_clauses(text)) {
    const logic::Term& term = clause.reading.term;
    if (!term) continue;
    require(logic::decode(logic::encode(term)) == term);
    logic::VariableNames names;
    static_cast<void>(logic::read_term(term.text(clause.names), names));
  }
}

void try_wire_code(std::string_view bytes) {
  try {
    static_cast<void>(logic::decode(bytes).text());
  } catch (const logic::Malformed&) {
    return;
  }
}

void try_scenario(std::string_view xml, std::string_view story) {
  const definition::Loaded loaded = definition::check_bundle(
      {.roots = {"s.xml"}, .files = {{"s.xml", std::string(xml)}, {"s.txt", std::string(story)}}});
  require((loaded.scenario == nullptr) == has_errors(loaded.diagnostics));
}

void try_definition(std::string_view xml) { try_scenario(xml, ""); }

void try_story(std::string_view text) {
  try_scenario(R"(<scenario><include src="troupe:storyteller"/><world/>
    <agent name="a" is="storyteller"><Script><story source="s.txt"/></Script></agent></scenario>)",
               text);
}

void try_model(std::string_view bytes) {
  const auto reading = models::read_model(
      "model", [&](const std::string&) { return std::optional<std::string>(bytes); });
  require(reading.model.has_value() != has_errors(reading.diagnostics));
}

/// A domain and a problem, with `@@` between them.
void try_planning(std::string_view text) {
  const size_t split = text.find("@@");
  if (split == std::string_view::npos) return;
  static_cast<void>(planning::solve(Source("domain", text.substr(0, split)),
                                    Source("problem", text.substr(split + 2)),
                                    {.mode = static_cast<planning::Mode>(text.size() % 3),
                                     .expansions = 40,
                                     .memory_bytes = 1 << 19}));
}

}  // namespace
}  // namespace troupe

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::map<std::string_view, void (*)(std::string_view)> parsers{
      {"prolog", troupe::try_prolog},         {"wire", troupe::try_wire_code},
      {"definition", troupe::try_definition}, {"story", troupe::try_story},
      {"model", troupe::try_model},           {"planning", troupe::try_planning}};
  static const char* const chosen = std::getenv("FUZZ_PARSER");
  parsers.at(chosen == nullptr ? "definition"
                               : chosen)({reinterpret_cast<const char*>(data), size});
  return 0;
}
