#pragma once

#include <string>
#include <vector>

#include "definition/markup/report.h"

namespace troupe::definition {

struct ElementKind;

struct Attribute {
  std::string name;
  Spot spot;
  Snippet value;
};

/// An element. Once it has a `kind`, its tag and its attributes are spelled as the grammar does.
struct Node {
  std::string tag;
  Spot spot;       ///< Of its `<`.
  size_t end = 0;  ///< The offset after its last `>`.
  std::vector<Attribute> attributes;
  std::vector<Node> children;
  Snippet text;
  const ElementKind* kind = nullptr;
  bool damaged = false;  ///< An attribute was lost to an error, so none is reported as missing.

  [[nodiscard]] const Attribute* attribute(std::string_view name) const {
    for (const Attribute& each : attributes) {
      if (each.name == name) return &each;
    }
    return nullptr;
  }
};

/// The top-level elements of a file.
///
/// A definition is XML in all but one respect: Prolog text may hold a bare `<` or `&`. Where such
/// text ends depends on the element, so an XML library could only run after a pass that has found
/// every tag already. This is that pass; it goes on after most mistakes, to report them all.
[[nodiscard]] std::vector<Node> parse_markup(const Source& source, Report& report);

/// The tag of the first element; empty if there is none.
[[nodiscard]] std::string first_tag(const Source& source);

}  // namespace troupe::definition
