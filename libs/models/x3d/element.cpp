#include "models/x3d/element.h"

#include <algorithm>
#include <limits>

#include "models/numbers.h"
#include "models/x3d/spelling.h"

namespace troupe::models {
namespace {

std::string no_break_space_hint(std::string_view text) {
  if (text.find("\u00A0") == std::string_view::npos) return "";
  return "; there is a no-break space here: write a plain one";
}

std::string typography_hint(std::string_view text, size_t fault) {
  std::string_view line = text.substr(0, text.find('\n', fault));
  line.remove_prefix(line.rfind('\n') + 1);
  if (find_curly_quote(line) == std::string_view::npos) return no_break_space_hint(line);
  return "; this line has a curly quote: write a straight one";
}

/// X3D takes a comma for a blank, so `1,5` is two numbers.
std::string decimal_comma_hint(std::string_view numbers) {
  return has_tight_comma(numbers) ? "; if that is a decimal comma, write a point, as in 1.5" : "";
}

}  // namespace

Document::Document(Loading& loading, const Source& source) : loading(loading), source(source) {
  const std::string& text = source.text();
  const pugi::xml_parse_result parsed =
      xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    const size_t fault = std::min<size_t>(parsed.offset, text.size());
    throw Refusal{source.diagnose(Severity::error, fault,
                                  std::string("this is not well-formed XML: ") +
                                      parsed.description() + typography_hint(text, fault))};
  }
  // A USE means the last DEF before it. This walk does not recurse, however deep the file is.
  std::map<std::string_view, pugi::xml_node> latest;
  xml.find_node([&](pugi::xml_node node) {
    loading.spend(20);
    respell(node);
    if (const pugi::xml_attribute use = node.attribute("USE")) {
      definitions[node] = latest[use.value()];
    } else if (const pugi::xml_attribute name = node.attribute("DEF")) {
      latest[name.value()] = node;
    }
    return false;
  });
}

std::vector<Element> Element::children() const {
  std::vector<Element> found;
  for (const pugi::xml_node child : xml_.children()) {
    loading().spend(50);
    if (child.type() != pugi::node_element) continue;
    const Element element(*document_, child);
    const auto used = document_->definitions.find(child);
    if (used == document_->definitions.end()) {
      found.push_back(element);
    } else if (used->second) {
      found.emplace_back(*document_, used->second);
    } else {
      element.warn("no DEF before this is named " + excerpt(element.text("USE")) + "; skipped");
    }
  }
  for (const Element& element : found) loading().spend(element.kind().size());
  return found;
}

std::optional<Element> Element::child(std::string_view prefix) const {
  for (const Element& element : children()) {
    if (element.kind().starts_with(prefix)) return element;
  }
  return std::nullopt;
}

std::string_view Element::text(const char* field) const {
  for (const pugi::xml_attribute attribute : xml_.attributes()) {
    loading().spend(2);
    if (!same_but_for_case(attribute.name(), field)) continue;
    const std::string_view value = attribute.value();
    loading().spend(2 * value.size());
    return value;
  }
  return {};
}

bool Element::flag(const char* field, bool otherwise) const {
  if (text(field).empty()) return otherwise;
  const std::optional<bool> value = parse_flag(text(field));
  if (!value) refuse(std::string(field) + " is true or false, not " + excerpt(text(field)));
  return *value;
}

std::vector<double> Element::numbers(const char* field, size_t group) const {
  Numbers parsed = parse_numbers(text(field));
  if (!parsed.stray.empty()) {
    refuse(std::string(field) + " takes numbers up to 1e12, not " + excerpt(parsed.stray) +
           no_break_space_hint(parsed.stray));
  }
  if (parsed.values.size() % group != 0) {
    refuse(std::string(field) + " takes numbers in groups of " + std::to_string(group) +
           ", but has " + std::to_string(parsed.values.size()) + decimal_comma_hint(text(field)));
  }
  return std::move(parsed.values);
}

std::vector<double> Element::exactly(const char* field, size_t count) const {
  std::vector<double> values = numbers(field);
  if (!values.empty() && values.size() != count) {
    refuse(std::string(field) + " takes " +
           (count == 1 ? "one number" : std::to_string(count) + " numbers") + ", but has " +
           std::to_string(values.size()) + decimal_comma_hint(text(field)));
  }
  return values;
}

double Element::number(const char* field, double otherwise) const {
  const std::vector<double> values = exactly(field, 1);
  return values.empty() ? otherwise : values[0];
}

double Element::angle(const char* field) const {
  return number(field, 0) * document_->radians_per_unit;
}

Vec3 Element::vector(const char* field, Vec3 otherwise) const {
  const std::vector<double> values = exactly(field, 3);
  return values.empty() ? otherwise : Vec3{values[0], values[1], values[2]};
}

Color Element::color(const char* field, Color otherwise) const {
  const std::vector<double> values = exactly(field, 3);
  return values.empty() ? otherwise : color_of(values);
}

Rotation Element::rotation(const char* field) const {
  return exactly(field, 4).empty() ? Rotation{} : rotations(field)[0];
}

std::vector<int> Element::integers(const char* field) const {
  std::vector<int> values;
  for (const double value : numbers(field)) {
    if (value != std::floor(value) || std::abs(value) > std::numeric_limits<int>::max()) {
      refuse(std::string(field) + " takes whole numbers below 2^31");
    }
    values.push_back(static_cast<int>(value));
  }
  return values;
}

std::vector<Vec3> Element::vectors(const char* field) const {
  const std::vector<double> values = numbers(field, 3);
  std::vector<Vec3> list;
  for (size_t i = 0; i < values.size(); i += 3) {
    list.push_back({values[i], values[i + 1], values[i + 2]});
  }
  return list;
}

std::vector<Rotation> Element::rotations(const char* field) const {
  const std::vector<double> values = numbers(field, 4);
  std::vector<Rotation> list;
  for (size_t i = 0; i < values.size(); i += 4) {
    list.push_back(
        {{values[i], values[i + 1], values[i + 2]}, values[i + 3] * document_->radians_per_unit});
  }
  return list;
}

std::vector<std::string> Element::strings(const char* field) const {
  const std::string_view value = text(field);
  size_t open = value.find('"');
  if (open == std::string_view::npos && !value.empty()) return {std::string(value)};
  std::vector<std::string> list;
  while (open != std::string_view::npos) {
    const size_t close = std::min(value.find('"', open + 1), value.size());
    loading().spend(500);
    list.emplace_back(value.substr(open + 1, close - open - 1));
    open = value.find('"', close + 1);
  }
  return list;
}

Diagnostic Element::diagnose(Severity severity, const std::string& message) const {
  return document_->source.diagnose(severity, std::max<ptrdiff_t>(0, xml_.offset_debug()), message,
                                    static_cast<int>(excerpt(kind()).size()));
}

void Element::refuse(const std::string& message) const {
  throw Refusal{diagnose(Severity::error, message)};
}

void Element::warn(const std::string& message) const {
  loading().warn(document_->source.name() + message,
                 [&] { return diagnose(Severity::warning, message); });
}

}  // namespace troupe::models
