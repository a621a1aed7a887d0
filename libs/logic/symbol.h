#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <iterator>
#include <string_view>

namespace troupe::logic {

/// Names that are interned before any other, so that code can spell them as `"sees"_s` and switch
/// on their ids.
inline constexpr std::string_view known_words[] = {
    // Syntax and control.
    "", "[]", "[|]", "{}", ",", ";", "->", "*->", ":-", "\\+", "!", "=", "\\=", "==", "\\==", "<",
    ">", "=<", ">=", "=:=", "=\\=", "is", "+", "-", "*", "/", "^", ":", "true", "false", "fail",
    // Places and percepts.
    "point", "anywhere", "in", "me", "time", "facing", "sees", "class", "at", "holds", "hears",
    "near", "touching", "holding", "told", "requested", "gesture", "feels", "heading", "last_seen",
    "heard_at", "message", "velocity", "inside", "visible", "happened", "launched_by", "world",
    "all", "agent",
    // A mind's view of itself.
    "ability", "desires", "intends", "doing", "did", "failed", "achieved", "dropped", "recall",
    "is_a", "has", "kind_of", "feature", "$kind_of", "$feature", "guidance", "rule",
    // Effects and primitives.
    "together", "after", "try", "if", "check", "wait_until", "achieve", "perform", "done",
    "walk_to", "wander", "step", "turn_to", "jump", "grasp", "release", "give", "access", "say",
    "tell", "request", "launch", "animate", "wait", "feel", "pose", "direct", "use", "swim_to",
    // Commands.
    "set", "add", "reset", "move", "remove", "spawn", "sound", "inform", "forget", "guide", "order",
    "turn", "glide", "drop", "cue", "end",
    // Devices.
    "signal", "found", "moved", "lost", "heard", "doll",
    // Reasons.
    "no_path", "unknown_place", "not_there", "blocked", "out_of_reach", "not_portable", "taken",
    "not_held", "refused", "unknown_agent", "fumbled", "precondition", "unexpected", "timeout",
    "no_plan", "budget", "deadline", "invalid", "outranked", "unknown_action", "too_deep",
    // Arithmetic and aggregates.
    "**", "//", "mod", "rem", "div", "abs", "min", "max", "sum", "count", "bag", "inf", "infinite",
    "call"};

/// An interned name. Ids differ from process to process: never order by them or send them.
class Symbol {
 public:
  constexpr Symbol() = default;
  explicit Symbol(std::string_view name);
  static constexpr Symbol from_id(uint32_t id) {
    Symbol symbol;
    symbol.id_ = id;
    return symbol;
  }

  [[nodiscard]] std::string_view name() const;
  /// Of the name, so the same in every process.
  [[nodiscard]] uint64_t hash() const;
  [[nodiscard]] constexpr uint32_t id() const { return id_; }
  [[nodiscard]] constexpr bool empty() const { return id_ == 0; }

  constexpr bool operator==(const Symbol&) const = default;
  /// By name, as in the standard order of terms.
  std::strong_ordering operator<=>(const Symbol& other) const;

 private:
  uint32_t id_ = 0;
};

/// A predicate or function: a name and a number of arguments.
struct Functor {
  Symbol name;
  uint32_t arity = 0;

  /// A number to switch on: `case Functor{"sees"_s, 1}.code():`.
  [[nodiscard]] constexpr uint64_t code() const { return uint64_t{name.id()} << 32 | arity; }
  constexpr bool operator==(const Functor&) const = default;
  // NOLINTNEXTLINE(modernize-use-nullptr)
  std::strong_ordering operator<=>(const Functor&) const = default;
};

inline namespace literals {

/// One of `known_words`. Any other does not compile.
consteval Symbol operator""_s(const char* text, size_t size) {
  uint32_t id = 0;
  while (known_words[id] != std::string_view(text, size)) ++id;
  return Symbol::from_id(id);
}

}  // namespace literals

/// `case functor("sees"_s, 1):` in a switch on `Functor::code()`.
constexpr uint64_t functor(Symbol name, uint32_t arity) { return Functor{name, arity}.code(); }

}  // namespace troupe::logic

template <>
struct std::hash<troupe::logic::Symbol> {
  size_t operator()(troupe::logic::Symbol symbol) const { return symbol.id(); }
};
