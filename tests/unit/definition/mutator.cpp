#include "mutator.h"

#include <algorithm>
#include <set>

#include "definition/markup/node.h"
#include "logic/syntax.h"

namespace troupe::definition {
namespace {

using logic::Span;
using logic::Term;

bool is_among(std::string_view word, std::string_view words) {
  const auto all = split(words, " ");
  return std::find(all.begin(), all.end(), word) != all.end();
}

/// A slip of the finger: two neighbours swapped, or else a letter doubled.
std::string misspelt(std::string word) {
  const size_t middle = word.size() / 2;
  if (word.size() >= 4 && word[middle] != word[middle + 1]) {
    std::swap(word[middle], word[middle + 1]);
    return word;
  }
  return word + word.back();
}

bool is_plain_word(std::string_view word) {
  return !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == word.npos;
}

class Mutator {
 public:
  Mutator(const std::string& file_name, const std::string& text) : source_(file_name, text) {
    Report report;
    const std::vector<Node> roots = parse_markup(source_, report);
    for (const Node& root : roots) visit(root);
  }

  std::map<std::string, std::vector<Mutation>> mistakes;

 private:
  enum class Mode { condition, effects, commands };

  void add(const std::string& kind, size_t offset, size_t size, std::string text) {
    mistakes[kind].push_back({{{offset, size, std::move(text)}}, source_.locate(offset).line});
  }

  void change(const std::string& kind, const Span& span, size_t size, std::string text) {
    add(kind, snippet_->spot(span.begin).offset, size, std::move(text));
  }

  void misspell(const std::string& kind, const Term& term, const Span& span) {
    const std::string word(term.name().name());
    if (term.is_callable() && is_plain_word(word) &&
        snippet_->text().compare(span.begin, word.size(), word) == 0) {
      change(kind, span, word.size(), misspelt(word));
    }
  }

  void mistake_markup(const Node& node) {
    const size_t name = node.spot.offset + 1;
    add("unknown element", name, node.tag.size(), misspelt(node.tag));
    if (source_.text()[node.end - 2] != '/') {
      auto& edits = mistakes["unknown element"].back().edits;
      edits.insert(edits.begin(),
                   {node.end - 1 - node.tag.size(), node.tag.size(), misspelt(node.tag)});
    }
    for (const Attribute& each : node.attributes) {
      if (node.tag == "info" || each.name.find(':') != std::string::npos) continue;
      add("unknown attribute", each.spot.offset, each.name.size(), misspelt(each.name));
      const std::string& value = each.value.text();
      const size_t start = each.value.spot().offset;
      if (each.name == "achieve" && value.find('\n') == value.npos) {
        add("goal out of reach", start, source_.text().find('"', start) - start, "facing(12.5)");
      }
      if (!is_plain_word(value)) continue;
      if (node.tag == "emotionEffect" && each.name == "target")
        add("unknown gauge", start, value.size(), misspelt(value));
      if (is_among(each.name, "at translation"))
        add("unknown place", start, value.size(), misspelt(value));
    }
  }

  void mistake_structure(const Node& node) {
    if (node.children.empty()) return;
    const size_t first = node.children.front().spot.offset;
    if (is_among(node.tag, "scenario scene agent role Action")) {
      const std::string self = source_.name().substr(source_.name().rfind('/') + 1);
      add("cycle of includes", first, 0, "<include src=\"" + self + "\"/>");
    }
    if (node.tag == "program")
      add("rule that never runs", node.children.back().spot.offset, 0, "<rule>wander</rule>");
    const Node& last = node.children.back();
    if (node.tag == "ability" && last.tag == "effects" && !trimmed(last.text.text()).empty()) {
      add("cycle of abilities", last.text.spot().offset, 0,
          node.attribute("name")->value.text() + ", ");
    }
  }

  void mistake_arguments(const Term& term, const Span& span, Mode mode) {
    const std::string_view name = term.name().name();
    const auto argument = [&](const std::string& kind, size_t index) {
      const std::string word(term[index].name().name());
      if (!term[index].is_atom() || !is_plain_word(word)) return;
      misspell(kind, term[index], span.arguments[index]);
      if (word.size() > 1)
        change("capitalised name", span.arguments[index], 1, {static_cast<char>(word[0] - 32)});
    };
    if (!term.is_compound()) return;
    if (is_among(name, "walk_to turn_to")) argument("unknown place", 0);
    if (is_among(name, "grasp release give access set remove move holding near sees"))
      argument("unknown item", 0);
    if (name == "access" && term.arity() == 2) argument("unknown access point", 1);
    if (name == "feel" && term.arity() >= 2) argument("unknown gauge", term.arity() - 2);
    if (name == "set" && term.arity() == 3 && domains_.contains(term[1].text()))
      argument("value outside its domain", 2);
    if (term.arity() == 2 && domains_.contains(std::string(name)))
      argument("value outside its domain", 1);

    for (size_t index = 0; index < term.arity(); ++index) {
      const Span& part = span.arguments[index];
      const std::string word = snippet_->text().substr(part.begin, part.end - part.begin);
      if (mode == Mode::condition && term[index].is_variable() && word.size() > 1 &&
          word[0] != '_') {
        change("singleton variable", part, word.size(), misspelt(word));
      }
      if (mode != Mode::condition && !term[index].is_compound() &&
          is_among(name, "walk_to grasp say wait set move feel")) {
        change("unbound variable", part, word.size(), "Stray");
      }
    }
  }

  void mistake_goals(const Term& term, const Span& span, Mode mode) {
    const std::string_view name = term.name().name();
    if (is_among(name, ", ; -> \\+ together try")) {
      for (size_t index = 0; index < term.arity(); ++index)
        mistake_goals(term[index], span.arguments[index], mode);
    } else if (term.is_callable() && is_plain_word(name) && !is_among(name, "is true")) {
      misspell(mode == Mode::condition
                   ? "unknown predicate"
                   : (mode == Mode::effects ? "unknown ability" : "unknown command"),
               term, span);
      if (mode == Mode::condition && term.is_compound())
        change("wrong arity", span.arguments[0], 0, "_, _, ");
      mistake_arguments(term, span, mode);
    }
  }

  void mistake_text(const Snippet& snippet, Mode mode) {
    snippet_ = &snippet;
    logic::VariableNames names;
    const logic::Reading reading = logic::read_term(snippet.text(), names);
    if (reading.term) mistake_goals(reading.term, reading.span, mode);
  }

  void visit(const Node& node, std::string_view parent = "") {
    if (node.tag == "element" && node.attribute("domain"))
      domains_.insert(node.attribute("name")->value.text());
    mistake_markup(node);
    mistake_structure(node);
    for (const Attribute& each : node.attributes) {
      if (is_among(each.name, "when while first")) mistake_text(each.value, Mode::condition);
      if (is_among(each.name, "perform finally")) mistake_text(each.value, Mode::effects);
    }
    if (is_among(node.tag, "preconditions expect")) mistake_text(node.text, Mode::condition);
    if (is_among(node.tag, "effects reaction appraisal method") || parent == "program") {
      mistake_text(node.text, Mode::effects);
    } else if (is_among(node.tag, "on at rule every")) {
      mistake_text(node.text, Mode::commands);
    }
    snippet_ = &node.text;
    for (const auto& clause : logic::read_clauses(node.tag == "rules" ? node.text.text() : "")) {
      const logic::Reading& reading = clause.reading;
      if (reading.term.is(logic::Symbol(":-"), 2))
        mistake_goals(reading.term[1], reading.span.arguments[1], Mode::condition);
    }
    for (const Node& child : node.children) visit(child, node.tag);
  }

  Source source_;
  const Snippet* snippet_ = nullptr;
  std::set<std::string> domains_;
};

}  // namespace

std::map<std::string, std::vector<Mutation>> possible_mistakes(const std::string& file_name,
                                                               const std::string& text) {
  return Mutator(file_name, text).mistakes;
}

}  // namespace troupe::definition
