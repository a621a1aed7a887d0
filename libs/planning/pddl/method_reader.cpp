#include "planning/pddl/method_reader.h"

#include <algorithm>

#include "planning/pddl/formula_reader.h"
#include "planning/tuple_table.h"

namespace troupe::planning::pddl {
namespace {

std::vector<std::string> network_keywords() {
  return {":parameters",    ":subtasks", ":tasks", ":ordered-subtasks",
          ":ordered-tasks", ":ordering", ":order", ":constraints"};
}

/// The items of `()`, `ITEM` or `(and ITEM...)`.
std::span<const Form> listed(const File& file, const Form& form, std::string_view what) {
  file.expect_list(form, what);
  if (!form.items.empty() && form.items[0].is_list()) {
    file.reject(form, "expected a name after this '('; join several with (and ...)");
  }
  return form.items.empty() || form.head() == "and" ? form.rest() : std::span(&form, 1);
}

class NetworkReader {
 public:
  NetworkReader(File& file, Names& names, const Properties& properties,
                FormulaReader::Typing typing)
      : file_(file), properties_(properties), formulas_(file, names, typing), names_(names) {}

  Method read() {
    method_.parameter_types = formulas_.parameters(properties_);
    if (const Form* task = properties_.find(":task")) {
      method_.task = formulas_.atom(*task, Symbol::Kind::task);
      if (names_.model().symbols[method_.task.symbol].kind == Symbol::Kind::action) {
        file_.reject(task->items[0], quote(task->head()) + " is an action, so it has no methods");
      }
    }
    for (const std::string_view keyword : {":precondition", ":constraints"}) {
      if (const Form* form = properties_.find(keyword)) {
        method_.precondition.parts.push_back(formulas_.condition(*form));
      }
    }
    for (const std::string_view keyword :
         {":subtasks", ":tasks", ":ordered-subtasks", ":ordered-tasks"}) {
      if (const Form* form = properties_.find(keyword)) {
        read_subtasks(*form, keyword.starts_with(":ordered"));
      }
    }
    for (const std::string_view keyword : {":ordering", ":order"}) {
      if (const Form* form = properties_.find(keyword)) read_ordering(*form);
    }
    method_.slot_count = formulas_.slot_count();
    return std::move(method_);
  }

 private:
  void read_subtasks(const Form& form, bool ordered) {
    if (!method_.subtasks.empty()) file_.reject(form, "the subtasks are given twice");
    for (const Form& item : listed(file_, form, "subtasks")) {
      const int index = static_cast<int>(method_.subtasks.size());
      const bool labelled =
          item.items.size() == 2 && !item.items[0].is_list() && item.items[1].is_list();
      if (labelled && !labels_.emplace(item.head(), index).second) {
        file_.reject(item.items[0], "the label " + quote(item.head()) + " is used twice");
      }
      method_.subtasks.push_back(
          formulas_.atom(labelled ? item.items[1] : item, Symbol::Kind::task));
      method_.successors.emplace_back();
      if (ordered && index > 0) method_.successors[index - 1].push_back(index);
    }
  }

  [[nodiscard]] int labelled(const Form& label) const {
    const auto entry = labels_.find(label.word);
    if (entry == labels_.end()) file_.reject(label, "no subtask is labelled " + quote(label.word));
    return entry->second;
  }

  void read_ordering(const Form& form) {
    for (const Form& item : listed(file_, form, "an ordering")) {
      const bool infix = item.items.size() == 3 && item.items[1].word == "<";
      if (!infix && (item.head() != "<" || item.items.size() != 3)) {
        file_.reject(item, "expected (< FIRST SECOND)");
      }
      const int second = labelled(item.items[2]);
      method_.successors[labelled(item.items[infix ? 0 : 1])].push_back(second);
    }
    if (!sort_subtasks()) file_.reject(form, "this ordering goes round in a circle");
  }

  /// Puts each subtask after those that it waits for, and otherwise keeps them as written.
  bool sort_subtasks() {
    const size_t count = method_.subtasks.size();
    std::vector<int> awaited(count);
    for (std::vector<int>& successors : method_.successors) {
      sort_unique(successors);
      for (const int successor : successors) ++awaited[successor];
    }
    std::set<int> ready;
    for (size_t i = 0; i < count; ++i) {
      if (awaited[i] == 0) ready.insert(static_cast<int>(i));
    }
    std::vector<int> new_index(count);
    std::vector<Atom> subtasks;
    std::vector<std::vector<int>> successors;
    while (!ready.empty()) {
      const int next = ready.extract(ready.begin()).value();
      new_index[next] = static_cast<int>(subtasks.size());
      subtasks.push_back(method_.subtasks[next]);
      for (const int successor : successors.emplace_back(method_.successors[next])) {
        if (--awaited[successor] == 0) ready.insert(successor);
      }
    }
    for (std::vector<int>& later : successors) {
      for (int& successor : later) successor = new_index[successor];
    }
    for (auto& label : labels_) label.second = new_index[label.second];
    method_.subtasks = std::move(subtasks);
    method_.successors = std::move(successors);
    return method_.subtasks.size() == count;
  }

  const File& file_;
  const Properties& properties_;
  FormulaReader formulas_;
  const Names& names_;
  Method method_;
  std::map<std::string_view, int> labels_;
};

}  // namespace

Method read_method(File& file, Names& names, const Form& section) {
  std::vector<std::string> keywords = network_keywords();
  keywords.insert(keywords.end(), {":task", ":precondition", ":effect"});
  std::string name = file.spelling_of_name(section.items[1]);
  const Properties properties(file, section.rest().subspan(1), keywords);
  if (!properties.find(":task")) file.reject(section.items[1], "this method has no :task");
  if (const Form* effect = properties.find(":effect")) {
    file.reject_unsupported(*effect, "effects of methods");
  }
  Method method = NetworkReader(file, names, properties, FormulaReader::Typing::unchecked).read();
  method.name = std::move(name);
  return method;
}

Method read_network(File& file, Names& names, const Form& section) {
  const Properties properties(file, section.rest(), network_keywords());
  Method network = NetworkReader(file, names, properties, FormulaReader::Typing::checked).read();
  network.task.symbol = static_cast<int>(names.model().symbols.size());
  names.model().symbols.push_back({.kind = Symbol::Kind::task});
  return network;
}

}  // namespace troupe::planning::pddl
