#include "recording/format.h"

#include <array>

namespace troupe::recording {
namespace {

constexpr std::array<std::string_view, 4> notice_kinds{"notice", "problem", "reload",
                                                       "refused_reload"};

}  // namespace

std::string event_kind(v1::News::Notice::Kind kind) {
  const auto index = static_cast<size_t>(kind);
  return std::string(notice_kinds[index < notice_kinds.size() ? index : 0]);
}

std::optional<v1::News::Notice::Kind> notice_kind(const Event& event) {
  for (size_t i = 0; i < notice_kinds.size(); ++i) {
    if (event.kind == notice_kinds[i]) return static_cast<v1::News::Notice::Kind>(i);
  }
  return std::nullopt;
}

}  // namespace troupe::recording
