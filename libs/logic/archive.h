#pragma once

#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "base/random.h"
#include "base/vec3.h"
#include "logic/codec.h"

namespace troupe::logic {

/// Writes or reads a snapshot. A type takes part by listing its members once, for both directions:
///
///     void transfer(Archive& archive) { archive(name, position, plans); }
///
/// Numbers, enums, strings, symbols, terms, pairs, optionals, unique pointers and standard
/// containers need nothing. Reading throws `Malformed`.
class Archive {
 public:
  /// For writing, in the given version of the caller's format.
  explicit Archive(uint32_t version) : version_(version) { one(version_); }
  /// For reading any version up to `newest`.
  Archive(std::string_view bytes, uint32_t newest) : reading_(true), rest_(bytes) {
    one(version_);
    if (version_ > newest) {
      throw Malformed("snapshot format " + std::to_string(version_) + " is newer than this Troupe");
    }
  }

  [[nodiscard]] bool reading() const { return reading_; }
  [[nodiscard]] uint32_t version() const { return version_; }
  [[nodiscard]] std::string take() { return std::move(written_); }

  template <typename... Values>
  void operator()(Values&... values) {
    (one(values), ...);
  }

 private:
  void varint(uint64_t& value);
  /// A size that cannot exceed the bytes that are left.
  size_t count(size_t size);

  void one(double& value);
  void one(std::string& text);
  void one(Symbol& symbol);
  void one(Term& term);
  void one(Functor& functor) { (*this)(functor.name, functor.arity); }
  void one(Vec3& vector) { (*this)(vector.x, vector.y, vector.z); }
  void one(Random& random) { one(random.state); }

  template <typename First, typename Second>
  void one(std::pair<First, Second>& pair) {
    (*this)(const_cast<std::remove_const_t<First>&>(pair.first), pair.second);
  }

  template <typename Value>
  void one(std::optional<Value>& value) {
    bool present = value.has_value();
    one(present);
    if (reading_) value = present ? std::optional<Value>(Value()) : std::nullopt;
    if (present) one(*value);
  }

  template <typename Value>
  void one(std::unique_ptr<Value>& value) {
    bool present = value != nullptr;
    one(present);
    if (reading_) value = present ? std::make_unique<Value>() : nullptr;
    if (present) one(*value);
  }

  template <typename Value>
  void one(Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      auto bits = static_cast<uint64_t>(value);
      varint(bits);
      value = static_cast<Value>(bits);
    } else if constexpr (requires { value.transfer(*this); }) {
      value.transfer(*this);
    } else {
      container(value);
    }
  }

  template <typename Container>
  void container(Container& values) {
    using Item = typename Container::value_type;
    size_t size = count(values.size());
    if (!reading_) {
      for (auto& item : values) one(const_cast<Item&>(item));
      return;
    }
    values.clear();
    for (; size > 0; --size) {
      Item item{};
      one(item);
      values.insert(values.end(), std::move(item));
    }
  }

  bool reading_ = false;
  uint32_t version_ = 0;
  std::string_view rest_;
  std::string written_;
};

}  // namespace troupe::logic
