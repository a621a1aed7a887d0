#include "check_command.h"

#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "definition/grammar/grammar.h"
#include "definition/survey.h"

namespace troupe::cli {
namespace {

struct CheckArguments {
  std::vector<std::string> files;
  std::vector<std::string> settings;
  bool json = false;
  bool schema = false;
};

std::string survey_json(const definition::Survey& survey) {
  auto diagnostics = nlohmann::ordered_json::array();
  size_t errors = 0;
  for (const Diagnostic& each : survey.diagnostics) {
    errors += each.severity == Severity::error;
    diagnostics.push_back({{"file", each.where.file},
                           {"line", each.where.line},
                           {"column", each.where.column},
                           {"length", each.length},
                           {"severity", each.severity == Severity::error ? "error" : "warning"},
                           {"message", each.message}});
  }
  const nlohmann::ordered_json whole{{"version", 1},
                                     {"files", survey.files},
                                     {"errors", errors},
                                     {"warnings", survey.diagnostics.size() - errors},
                                     {"diagnostics", diagnostics}};
  return whole.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

Exit check_files(const CheckArguments& arguments) {
  if (arguments.schema) {
    return std::cout << definition::xml_schema() << std::flush ? Exit::done : Exit::fault;
  }
  if (arguments.files.empty()) {
    std::cerr << "error: name a file or folder to check, as in: troupe check scenario.xml\n";
    return Exit::bad_input;
  }
  std::map<std::string, std::string> parameters;
  for (const std::string& setting : arguments.settings) {
    const size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos) {
      std::cerr << "error: --set takes NAME=VALUE, not " << setting << '\n';
      return Exit::bad_input;
    }
    parameters[setting.substr(0, equals)] = setting.substr(equals + 1);
  }

  const definition::Survey survey = definition::survey(arguments.files, parameters);
  if (arguments.json) {
    std::cout << survey_json(survey) << '\n';
  } else {
    for (const Diagnostic& each : survey.diagnostics) std::cout << each.text() << '\n';
  }
  return has_errors(survey.diagnostics) ? Exit::bad_input : Exit::done;
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {.name = "check",
          .summary = "List all errors and warnings of definitions, without running them",
          .examples = {"troupe check scenarios/house", "troupe check world.xml ann.xml --json",
                       "troupe check --schema > troupe.xsd"},
          .options = {{"files", &arguments->files, "Scenarios, their parts, or folders"},
                      {"--set", &arguments->settings, "Override a parameter: NAME=VALUE"},
                      {"--json", &arguments->json, "Print one JSON object"},
                      {"--schema", &arguments->schema, "Print the XML Schema, for editors"}},
          .run = [arguments] { return check_files(*arguments); }};
}

}  // namespace troupe::cli
