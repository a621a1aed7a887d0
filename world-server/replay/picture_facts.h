#pragma once

#include <map>
#include <string>
#include <vector>

#include "logic/facts.h"
#include "replay/picture.h"

namespace troupe::world {

/// The world's facts as far as its picture shows them, for a recording that this release cannot
/// re-enact. Positions have the precision of the stage's.
class PictureFacts final : public logic::Facts {
 public:
  explicit PictureFacts(const Picture& picture);

  [[nodiscard]] bool each(const logic::Lookup& lookup, logic::RowVisitor visit) const override;
  [[nodiscard]] std::optional<Vec3> position(logic::Symbol name) const override;
  [[nodiscard]] double age(const logic::Term& fact) const override;

  /// What has been looked for that no picture shows, such as `touching`; empty if nothing.
  [[nodiscard]] const std::string& missed() const { return missed_; }

 private:
  void add(std::string_view name, std::initializer_list<logic::Term> arguments);
  void add_figure(const Picture::Figure& figure, const Picture& picture);

  std::map<std::pair<logic::Symbol, uint32_t>, std::vector<logic::Term>> facts_;
  std::map<logic::Symbol, Vec3> positions_;
  mutable std::string missed_;
};

}  // namespace troupe::world
