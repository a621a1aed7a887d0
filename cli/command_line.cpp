#include "command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/diagnostic.h"
#include "bus/address.h"
#include "bus/log.h"

namespace troupe::cli {
namespace {

template <typename Value>
CLI::Option* bind_option(CLI::App& app, const Option& option, Value* target) {
  return app.add_option(option.name, *target, option.help);
}

CLI::Option* bind_option(CLI::App& app, const Option& option, bool* target) {
  return app.add_flag(option.name, *target, option.help);
}

/// A flag that is repeated takes one value each time, so that it cannot swallow the files.
CLI::Option* bind_option(CLI::App& app, const Option& option, std::vector<std::string>* target) {
  return app.add_option(option.name, *target, option.help)
      ->allow_extra_args(!option.name.starts_with('-'));
}

void describe(CLI::App& app, const Command& command, std::string& log_level) {
  CLI::App& sub = *app.add_subcommand(command.name, command.summary);
  for (const Option& option : command.options) {
    std::visit([&](auto* target) { return bind_option(sub, option, target); }, option.target)
        ->required(option.required);
  }
  sub.add_option("--log-level", log_level, "trace, debug, info, warn (the default), error or off");
  std::string footer = command.examples.empty() ? "" : "Examples:";
  for (const std::string& example : command.examples) footer += "\n  " + example;
  sub.footer(footer);
}

Exit complain(const std::string& text, Exit status) {
  std::cerr << "troupe: " << text << '\n';
  return status;
}

}  // namespace

Exit run_command_line(const std::vector<Command>& commands, const std::string& version, int argc,
                      char** argv) {
  CLI::App app("Troupe runs worlds of virtual agents that sense, feel, plan and act.", "troupe");
  app.set_version_flag("--version", "troupe " + version);
  app.require_subcommand(0, 1);
  app.footer("`troupe COMMAND --help` lists a command's options, with examples.");
  std::string log_level;
  app.add_option("--log-level", log_level)->group("");
  std::vector<std::string> names;
  for (const Command& command : commands) {
    describe(app, command, log_level);
    names.push_back(command.name);
  }
  if (argc > 1 && argv[1][0] != '-' && std::count(names.begin(), names.end(), argv[1]) == 0) {
    return complain("there is no command '" + std::string(argv[1]) + "'" +
                        did_you_mean(argv[1], names) + "\n`troupe --help` lists them.",
                    Exit::bad_input);
  }

  try {
    app.parse(argc, argv);
    bus::start_log("troupe");
    if (!log_level.empty()) bus::set_log_level(log_level);
    for (const Command& command : commands) {
      if (app.got_subcommand(command.name)) return command.run();
    }
    std::cerr << app.help();
    return Exit::bad_input;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::done : Exit::bad_input;
  } catch (const bus::UsageError& error) {
    return complain(error.what(), Exit::bad_input);
  } catch (const std::exception& error) {
    return complain(error.what(), Exit::fault);
  }
}

}  // namespace troupe::cli
