#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace troupe::cli {

/// The exit status of `troupe`.
enum class Exit { done = 0, failed = 1, bad_input = 2, fault = 3 };

/// A flag or an argument. A name without dashes is positional.
struct Option {
  std::string name;
  std::variant<bool*, int64_t*, double*, std::string*, std::optional<int64_t>*,
               std::optional<double>*, std::optional<std::string>*, std::vector<std::string>*>
      target;
  std::string help;
  bool required = false;
};

/// One subcommand. Commands describe themselves with this, so that only one file needs the
/// command line library, which is slow to compile. `run` owns what the options point to.
struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  std::function<Exit()> run;
};

}  // namespace troupe::cli
