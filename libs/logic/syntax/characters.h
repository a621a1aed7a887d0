#pragma once

#include <string_view>

namespace troupe::logic::syntax {

struct Character {
  char32_t code = 0;
  size_t size = 0;  ///< In bytes; 0 at the end of the text and for bytes that are not UTF-8.
};

[[nodiscard]] Character first_character(std::string_view text);

// These ignore the user's locale, so that a file means the same on every machine.
[[nodiscard]] bool starts_variable(char32_t code);
[[nodiscard]] bool continues_name(char32_t code);
[[nodiscard]] bool is_blank(char32_t code);

constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool is_sign(char byte) {
  return std::string_view("+-*/\\^<>=~:.?@#&$").find(byte) != std::string_view::npos;
}

}  // namespace troupe::logic::syntax
