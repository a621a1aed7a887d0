#pragma once

#include <map>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "base/source.h"
#include "models/loading.h"

namespace troupe::models {

/// A parsed X3D file.
struct Document {
  /// Throws a `Refusal` if the text is not XML.
  Document(Loading& loading, const Source& source);

  Loading& loading;
  const Source& source;
  pugi::xml_document xml;
  std::map<pugi::xml_node, pugi::xml_node> definitions;  ///< What each USE stands for.
  double radians_per_unit = 1;
};

/// A node of an X3D file, whose fields are read with their defaults. A bad value is refused.
class Element {
 public:
  Element(const Document& document, pugi::xml_node xml) : document_(&document), xml_(xml) {}

  [[nodiscard]] std::string_view kind() const { return xml_.name(); }
  [[nodiscard]] pugi::xml_node xml() const { return xml_; }
  [[nodiscard]] Loading& loading() const { return document_->loading; }

  /// The nodes inside it, each USE replaced by what it names.
  [[nodiscard]] std::vector<Element> children() const;
  /// The first of them whose kind begins with `prefix`.
  [[nodiscard]] std::optional<Element> child(std::string_view prefix) const;

  [[nodiscard]] std::string_view text(const char* field) const;
  [[nodiscard]] bool flag(const char* field, bool otherwise) const;
  [[nodiscard]] double number(const char* field, double otherwise) const;
  [[nodiscard]] double angle(const char* field) const;
  [[nodiscard]] Vec3 vector(const char* field, Vec3 otherwise) const;
  [[nodiscard]] Color color(const char* field, Color otherwise) const;
  [[nodiscard]] Rotation rotation(const char* field) const;
  /// A list whose length is a multiple of `group`.
  [[nodiscard]] std::vector<double> numbers(const char* field, size_t group = 1) const;
  /// Exactly `count` numbers, or none if the field is absent.
  [[nodiscard]] std::vector<double> exactly(const char* field, size_t count) const;
  [[nodiscard]] std::vector<int> integers(const char* field) const;
  [[nodiscard]] std::vector<Vec3> vectors(const char* field) const;
  [[nodiscard]] std::vector<Rotation> rotations(const char* field) const;
  /// Quoted strings, or one that is bare.
  [[nodiscard]] std::vector<std::string> strings(const char* field) const;

  [[noreturn]] void refuse(const std::string& message) const;
  /// Each message is given once for a file.
  void warn(const std::string& message) const;

 private:
  [[nodiscard]] Diagnostic diagnose(Severity severity, const std::string& message) const;

  const Document* document_;
  pugi::xml_node xml_;
};

}  // namespace troupe::models
