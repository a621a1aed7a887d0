#pragma once

#include <string>
#include <string_view>

#include "logic/syntax.h"

namespace troupe::logic::syntax {

struct Token {
  enum class Kind : uint8_t { name, quoted_name, variable, literal, punctuation, full_stop, end };
  Kind kind = Kind::end;
  size_t begin = 0;
  std::string_view text;
  Term value;  ///< The atom of a name; the number or string of a literal.

  [[nodiscard]] size_t end() const { return begin + text.size(); }
  [[nodiscard]] bool is(char mark) const { return kind == Kind::punctuation && text[0] == mark; }
};

/// Splits text into tokens. It throws `SyntaxError`, having moved past the offending character.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  Token next();
  /// The number whose digits come next, with the minus sign just read.
  Token negative_number();
  /// The byte that many places after the last token; 0 past the end.
  [[nodiscard]] char peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

 private:
  [[nodiscard]] std::string_view since(size_t begin) const {
    return text_.substr(begin, at_ - begin);
  }
  void skip_layout();
  void skip_name();
  Token signs();
  Term number(size_t begin);
  Term in_base(size_t begin, int base);
  Term character_code(size_t begin);
  Symbol quoted();
  void escape(std::string& out);
  [[noreturn]] void reject_character();

  std::string_view text_;
  size_t at_ = 0;
};

}  // namespace troupe::logic::syntax
