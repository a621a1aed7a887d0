#include "logic/codec.h"

#include <array>
#include <vector>

#include "logic/bytes.h"

namespace troupe::logic {
namespace bytes {
namespace {

/// A variable's number sizes the tables that hold its value.
constexpr uint64_t max_variable_number = 1U << 20;

Term take_nested(std::string_view& rest, uint32_t depth);

Term take_compound(std::string_view& rest, Symbol name, size_t arity, uint32_t depth) {
  if (arity == 0) throw Malformed("a compound has no arguments");
  if (std::array<Term, 4> few; arity <= few.size()) {
    for (size_t i = 0; i < arity; ++i) few[i] = take_nested(rest, depth + 1);
    return Term::compound(name, std::span<const Term>(few.data(), arity));
  }
  std::vector<Term> many;
  while (many.size() < arity) many.push_back(take_nested(rest, depth + 1));
  return Term::compound(name, many);
}

Term take_atomic(std::string_view& rest, char tag) {
  switch (tag) {
    case 'n':
      return {};
    case 'a':
      return Symbol(take_text(rest));
    case 's':
      return Term::string(Symbol(take_text(rest)));
    case 'f':
      return Term::real(take_real(rest));
    case 'i': {
      const uint64_t zigzag = take_varint(rest);
      return Term::integer(static_cast<int64_t>(zigzag >> 1 ^ (0 - (zigzag & 1))));
    }
    case 'v': {
      const uint64_t number = take_varint(rest);
      if (number >= max_variable_number) throw Malformed("a variable's number is too high");
      return Term::variable(static_cast<uint32_t>(number));
    }
    default:
      throw Malformed("no kind of term has the tag " + std::to_string(tag & 0xFF));
  }
}

Term take_nested(std::string_view& rest, uint32_t depth) {
  if (depth > Term::max_depth) throw Malformed("a term is nested too deeply");
  std::vector<std::pair<Symbol, Term>> links;  // Of lists and sequences, which take no stack.
  Term last;
  while (true) {
    const char tag = take(rest, 1)[0];
    if (tag == 'l') {
      for (size_t count = take_count(rest); count > 0; --count) {
        links.emplace_back("[|]"_s, take_nested(rest, depth + 1));
      }
      continue;
    }
    if (tag != 'c') {
      last = take_atomic(rest, tag);
      break;
    }
    const Symbol name(take_text(rest));
    const size_t arity = take_count(rest);
    if (arity != 2 || (name != ","_s && name != "[|]"_s)) {
      last = take_compound(rest, name, arity, depth);
      break;
    }
    links.emplace_back(name, take_nested(rest, depth + 1));
  }
  for (size_t i = links.size(); i-- > 0;) {
    last = Term::compound(links[i].first, {links[i].second, last});
  }
  return last;
}

void put_atomic(std::string& out, const Term& term) {
  switch (term.kind()) {
    case Term::Kind::variable:
      out.push_back('v');
      return put_varint(out, term.index());
    case Term::Kind::integer:
      out.push_back('i');
      return put_varint(out, static_cast<uint64_t>(term.as_integer()) << 1 ^
                                 static_cast<uint64_t>(term.as_integer() >> 63));
    case Term::Kind::real:
      out.push_back('f');
      return put_real(out, term.number());
    case Term::Kind::none:
      return out.push_back('n');
    default:
      out.push_back(term.is_atom() ? 'a' : 's');
      return put_text(out, term.name().name());
  }
}

}  // namespace

void put_term(std::string& out, const Term& term) {
  const Term* rest = &term;
  while (rest->is_compound()) {
    if (rest->is("[|]"_s, 2)) {
      size_t count = 0;
      for (const Term* link = rest; link->is("[|]"_s, 2); link = &(*link)[1]) ++count;
      out.push_back('l');
      put_varint(out, count);
      for (; count > 0; --count, rest = &(*rest)[1]) put_term(out, (*rest)[0]);
    } else {
      out.push_back('c');
      put_text(out, rest->name().name());
      put_varint(out, rest->arity());
      for (uint32_t i = 0; i + 1 < rest->arity(); ++i) put_term(out, (*rest)[i]);
      rest = &rest->arguments().back();
    }
  }
  put_atomic(out, *rest);
}

Term take_term(std::string_view& rest) { return take_nested(rest, 0); }

}  // namespace bytes

std::string encode(const Term& term) {
  std::string out;
  if (term) bytes::put_term(out, term);
  return out;
}

Term decode(std::string_view bytes) {
  if (bytes.empty()) return {};
  Term term = bytes::take_term(bytes);
  if (!bytes.empty()) throw Malformed("bytes are left over after a term");
  return term;
}

}  // namespace troupe::logic
