#pragma once

#include <functional>
#include <map>

#include "definition/load.h"
#include "definition/markup/node.h"

namespace troupe::definition {

/// The files of one load, each read and parsed once.
class Files {
 public:
  /// Gives the bytes of a file that the bundle lacks.
  using Fetch = std::function<FileContent(const std::string& name)>;

  /// Without `fetch`, only what the bundle holds exists. With it, the bundle grows.
  Files(Bundle& bundle, Fetch fetch, Report& report)
      : bundle_(bundle), fetch_(std::move(fetch)), report_(report) {}

  /// The name in the bundle of what `path`, written in the file of `spot`, refers to.
  [[nodiscard]] static std::string resolve(Spot spot, std::string_view path);

  /// Null if it cannot be had; `problem` then says why.
  [[nodiscard]] const std::string* bytes(const std::string& name);
  [[nodiscard]] std::string problem(const std::string& name) const;

  /// The top-level elements of a definition. Null after an error, which is reported at `use`.
  [[nodiscard]] const std::vector<Node>* elements(const std::string& name, Spot use);
  /// The byte that a location in one of the definitions stands for.
  [[nodiscard]] Spot spot(const Location& where) const;
  /// The element that starts at `where`, as it was written; null if none does.
  [[nodiscard]] const Node* element(const Location& where) const;
  /// The start and the size of an attribute's value in the element at `where`; else of its tag.
  [[nodiscard]] std::pair<Spot, size_t> extent(const Location& where,
                                               std::string_view attribute) const;
  /// The text of each definition that was read.
  [[nodiscard]] std::vector<std::string_view> texts() const;

 private:
  struct Document {
    Source source;
    std::vector<Node> elements;
  };

  Bundle& bundle_;
  Fetch fetch_;
  Report& report_;
  std::map<std::string, Document> documents_;
  std::map<std::string, std::string> problems_;
  size_t total_bytes_ = 0;
};

}  // namespace troupe::definition
