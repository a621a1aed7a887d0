#include "logic/syntax/operators.h"

#include <initializer_list>
#include <unordered_map>

namespace troupe::logic::syntax {
namespace {

struct OperatorGroup {
  int priority;
  std::string_view type;
  std::initializer_list<std::string_view> names;
};

using OperatorTable = std::unordered_map<Symbol, Operator>;

OperatorTable tabulate(std::initializer_list<OperatorGroup> groups) {
  OperatorTable table;
  for (const OperatorGroup& group : groups) {
    const auto limit = [&](char side) { return group.priority - (side == 'y' ? 0 : 1); };
    for (const std::string_view name : group.names) {
      table[Symbol(name)] = {group.priority, limit(group.type.front()), limit(group.type.back())};
    }
  }
  return table;
}

std::optional<Operator> look_up(const OperatorTable& table, Symbol name) {
  const auto found = table.find(name);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<Operator> infix_operator(Symbol name) {
  static const OperatorTable table = tabulate({
      {1200, "xfx", {":-", "-->"}},
      {1100, "xfy", {";"}},
      {1050, "xfy", {"->", "*->"}},
      {1000, "xfy", {","}},
      {700, "xfx", {"=", "\\=", "==", "\\==", "@<", "@>", "@=<", "@>=", "=..", "=@=", "\\=@="}},
      {700, "xfx", {"is", "<", ">", "=<", ">=", "=:=", "=\\="}},
      {500, "yfx", {"+", "-", "/\\", "\\/", "xor"}},
      {400, "yfx", {"*", "/", "//", "mod", "rem", "div", "<<", ">>"}},
      {200, "xfx", {"**"}},
      {200, "xfy", {"^", ":"}},
  });
  return look_up(table, name);
}

std::optional<Operator> prefix_operator(Symbol name) {
  static const OperatorTable table = tabulate({
      {1200, "fx", {":-", "?-"}},
      {1150, "fx", {"table", "dynamic", "discontiguous"}},
      {900, "fy", {"\\+"}},
      {200, "fy", {"-", "+", "\\"}},
  });
  return look_up(table, name);
}

}  // namespace troupe::logic::syntax
