#include "logic/syntax/characters.h"

#include <bit>
#include <clocale>
#include <cwctype>

namespace troupe::logic::syntax {
namespace {

locale_t unicode() {
  static const locale_t locale = [] {
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return utf8 != nullptr ? utf8 : newlocale(LC_CTYPE_MASK, "C", nullptr);
  }();
  return locale;
}

}  // namespace

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<size_t>(std::countl_one(lead));
  if (size == 0) return {lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return {};
  char32_t code = lead & 0x7FU >> size;
  for (size_t i = 1; i < size; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr char32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? Character{code, size} : Character{};
}

bool starts_variable(char32_t code) {
  if (code < 0x80) return code == '_' || (code >= 'A' && code <= 'Z');
  return iswupper_l(code, unicode()) != 0;
}

bool continues_name(char32_t code) {
  if (code < 0x80) return is_digit(code) || starts_variable(code) || (code >= 'a' && code <= 'z');
  // Accents and tone marks that are written as characters of their own.
  const bool combines = (code >= 0x300 && code <= 0x36F) || (code >= 0x900 && code <= 0xEFF);
  return combines || iswalnum_l(code, unicode()) != 0;
}

bool is_blank(char32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x3000 ||
         code == 0xFEFF || (code >= 0x2000 && code <= 0x200B);
}

}  // namespace troupe::logic::syntax
