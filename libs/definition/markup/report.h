#pragma once

#include <set>
#include <string>
#include <utility>

#include "definition/markup/snippet.h"

namespace troupe::definition {

/// Thrown after an error that makes it pointless or costly to read on, such as a limit.
struct Abandoned {};

/// The diagnostics of one load. A place that is read many times, for each agent that shares it or
/// each copy of a count, is reported once.
class Report {
 public:
  void error(Spot spot, std::string message, size_t length = 1);
  void warning(Spot spot, std::string message, size_t length = 1);
  void add(Diagnostic diagnostic);
  [[noreturn]] void abandon(Spot spot, std::string message);

  [[nodiscard]] bool failed() const { return errors_ > 0; }
  [[nodiscard]] bool has_error_between(const Location& first, const Location& last) const;
  /// In order of file and place.
  [[nodiscard]] Diagnostics take();

 private:
  void add(Severity severity, Spot spot, std::string message, size_t length);

  Diagnostics diagnostics_;
  std::set<std::pair<Location, std::string>> seen_;
  size_t errors_ = 0;
  size_t warnings_ = 0;
};

}  // namespace troupe::definition
