#include "definition/markup/report.h"

#include <algorithm>

#include "definition/ceilings.h"

namespace troupe::definition {

void Report::error(Spot spot, std::string message, size_t length) {
  add(Severity::error, spot, std::move(message), length);
}

void Report::warning(Spot spot, std::string message, size_t length) {
  add(Severity::warning, spot, std::move(message), length);
}

void Report::abandon(Spot spot, std::string message) {
  error(spot, std::move(message));
  throw Abandoned{};
}

void Report::add(Severity severity, Spot spot, std::string message, size_t length) {
  if (severity == Severity::warning && warnings_ > ceiling::diagnostics) return;
  if (!spot.source) return add({.severity = severity, .message = std::move(message)});
  const std::string_view text = spot.source->text();
  std::string_view marked = text.substr(std::min(spot.offset, text.size()), length);
  marked = marked.substr(0, marked.find('\n'));
  add(spot.source->diagnose(severity, spot.offset, std::move(message),
                            std::max(1, static_cast<int>(count_characters(marked)))));
}

void Report::add(Diagnostic diagnostic) {
  // Copies give the same fault with other numbers in it.
  std::string gist = diagnostic.message;
  if (diagnostic.where.line > 0) std::erase_if(gist, [](char c) { return c >= '0' && c <= '9'; });
  if (!seen_.emplace(diagnostic.where, std::move(gist)).second) return;

  const bool is_error = diagnostic.severity == Severity::error;
  const size_t count = ++(is_error ? errors_ : warnings_);
  if (count > ceiling::diagnostics + 1) return;
  if (count > ceiling::diagnostics) {
    diagnostic.message = "more than " + std::to_string(ceiling::diagnostics) +
                         (is_error ? " errors" : " warnings") + "; the rest are not shown";
  }
  diagnostics_.push_back(std::move(diagnostic));
  if (is_error && count > ceiling::diagnostics) throw Abandoned{};
}

bool Report::has_error_between(const Location& first, const Location& last) const {
  return std::any_of(diagnostics_.begin(), diagnostics_.end(), [&](const Diagnostic& each) {
    return each.severity == Severity::error && first <= each.where && each.where <= last;
  });
}

Diagnostics Report::take() {
  std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.where < b.where; });
  return std::move(diagnostics_);
}

}  // namespace troupe::definition
