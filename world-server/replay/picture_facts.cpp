#include "replay/picture_facts.h"

#include <algorithm>

#include "logic/syntax.h"

namespace troupe::world {
namespace {

using logic::Symbol;
using logic::Term;

/// A scene has terms as text. What does not read as one is taken for a name.
Term term_from_scene(const std::string& text) {
  logic::VariableNames names;
  const Term term = logic::read_term(text, names).term;
  return term && term.is_ground() ? term : Term(Symbol(text));
}

}  // namespace

PictureFacts::PictureFacts(const Picture& picture) {
  add("time", {Term::real(picture.heading().time())});
  for (const auto& landmark : picture.heading().backdrop().spawn_locations()) {
    positions_[Symbol(landmark.name())] = {landmark.at().x(), landmark.at().y(), landmark.at().z()};
  }
  for (const Picture::Figure& figure : picture.figures()) add_figure(figure, picture);
  for (auto& [predicate, facts] : facts_) std::sort(facts.begin(), facts.end());
}

void PictureFacts::add(std::string_view name, std::initializer_list<Term> arguments) {
  facts_[{Symbol(name), arguments.size()}].push_back(Term::compound(Symbol(name), arguments));
}

void PictureFacts::add_figure(const Picture::Figure& figure, const Picture& picture) {
  if (!figure.appearance) return;
  const v1::Appearance& look = *figure.appearance;
  const Symbol name(look.name());
  for (const auto& element : look.elements()) {
    if (!element.value().empty()) add(element.name(), {name, term_from_scene(element.value())});
  }
  if (look.shape() == v1::Appearance::NONE) return;

  const auto [x, y, z, heading] = figure.pose;
  positions_[name] = {x, y, z};
  add("class", {name, Symbol(look.class_name())});
  add("at", {name, Term::real(x), Term::real(y), Term::real(z)});
  add("heading", {name, Term::real(heading)});
  if (look.held() && look.holder() < picture.figures().size()) {
    const auto& holder = picture.figures()[look.holder()].appearance;
    if (holder) add("holds", {Symbol(holder->name()), name});
  }
  if (!figure.activity) return;
  if (const std::string& gesture = figure.activity->gesture(); !gesture.empty()) {
    add("gesture", {name, term_from_scene(gesture)});
  }
  for (const auto& feeling : figure.activity->feelings()) {
    if (!feeling.visible()) continue;
    add("feels", {name, term_from_scene(feeling.gauge()), Term::real(feeling.level())});
  }
}

bool PictureFacts::each(const logic::Lookup& lookup, logic::RowVisitor visit) const {
  const auto found = facts_.find({lookup.predicate.name, lookup.predicate.arity});
  if (found != facts_.end()) {
    return std::all_of(found->second.begin(), found->second.end(),
                       [&](const Term& fact) { return visit(fact.arguments().data()); });
  }
  for (const std::string_view name : {"touching", "visible", "inside", "launched_by", "happened"}) {
    if (lookup.predicate.name.name() == name) missed_ = name;
  }
  return true;
}

std::optional<Vec3> PictureFacts::position(Symbol name) const {
  const auto found = positions_.find(name);
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

double PictureFacts::age(const Term& /*fact*/) const {
  missed_ = "since";
  return 0;
}

}  // namespace troupe::world
