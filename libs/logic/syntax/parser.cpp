#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "logic/syntax.h"
#include "logic/syntax/characters.h"
#include "logic/syntax/lexer.h"
#include "logic/syntax/operators.h"

namespace troupe::logic {
namespace syntax {
namespace {

constexpr uint32_t max_nesting = 250;
/// Lists and sequences count as nesting here, because spans and their users recurse along them.
constexpr uint32_t max_height = 10000;

struct Parsed {
  Term term;
  Span span;
  uint32_t height = 0;
};

Parsed leaf(const Token& token, Term term) {
  return {std::move(term), {token.begin, token.end(), {}}};
}

[[noreturn]] void too_deep(size_t offset) {
  throw SyntaxError{offset, "a term may nest at most " + std::to_string(max_nesting) + " deep"};
}

Parsed branch(Symbol name, std::span<Parsed> parts, size_t begin, size_t end) {
  Parsed whole{{}, {begin, end, {}}};
  std::vector<Term> arguments;
  for (Parsed& part : parts) {
    arguments.push_back(std::move(part.term));
    whole.span.arguments.push_back(std::move(part.span));
    whole.height = std::max(whole.height, part.height + 1);
  }
  whole.term = Term::compound(name, arguments);
  if (whole.term.depth() > max_nesting) too_deep(begin);
  if (whole.height > max_height) {
    throw SyntaxError{
        begin, "a list or sequence may have at most " + std::to_string(max_height) + " items"};
  }
  return whole;
}

Parsed joined(Symbol name, Parsed left, Parsed right) {
  Parsed parts[] = {std::move(left), std::move(right)};
  return branch(name, parts, parts[0].span.begin, parts[1].span.end);
}

/// `a name (b name (c name last))`.
Parsed chained(Symbol name, std::vector<Parsed> items, Parsed last) {
  for (size_t i = items.size(); i-- > 0;) last = joined(name, std::move(items[i]), std::move(last));
  return last;
}

/// Precedence climbing. It throws `SyntaxError`.
class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text) {}

  /// Reads the next term with its full stop; no term and no error at the end of the text.
  Reading read(VariableNames& names, bool alone) {
    names_ = &names;
    numbers_ = {};
    for (uint32_t i = 0; i < names.size(); ++i) numbers_.emplace(names[i], i);
    nesting_ = 0;
    try {
      advance();
      if (token_.kind == Token::Kind::end) return {};
      Parsed parsed = sequence();
      if (token_.kind != Token::Kind::full_stop && token_.kind != Token::Kind::end) {
        unexpected(alone ? "a comma or an operator" : "a comma, an operator or a full stop");
      }
      if (alone && (advance(), token_.kind != Token::Kind::end)) {
        throw SyntaxError{token_.begin, "text follows the full stop; join goals with a comma"};
      }
      return {std::move(parsed.term), std::move(parsed.span), std::nullopt};
    } catch (const SyntaxError& error) {
      return {{}, {error.offset, error.offset, {}}, error};
    }
  }

  void skip_clause() {
    while (token_.kind != Token::Kind::full_stop && token_.kind != Token::Kind::end) {
      try {
        advance();
      } catch (const SyntaxError&) {
        // The clause has its error already.
      }
    }
  }

 private:
  Token advance() {
    Token old = std::exchange(token_, {Token::Kind::literal, 0, {}, {}});
    follows_not_ = old.text == "not";
    token_ = lexer_.next();
    return old;
  }

  Parsed sequence() { return expression(top_priority, true); }
  /// As in SWI-Prolog, any operator but the comma may stand bare in an argument.
  Parsed argument() { return expression(top_priority, false); }

  Parsed expression(int limit, bool commas) {
    if (++nesting_ > 2 * max_nesting) too_deep(token_.begin);
    Parsed left = primary(limit, commas);
    int priority = 0;
    while (token_.kind == Token::Kind::name || (commas && token_.is(','))) {
      const Symbol name = token_.is(',') ? ","_s : token_.value.name();
      const auto infix = infix_operator(name);
      if (!infix || infix->priority > limit) break;
      if (priority > infix->left) {
        throw SyntaxError{token_.begin, chain_advice(name)};
      }
      left = name == ","_s
                 ? conjunction(std::move(left))
                 : (advance(), joined(name, std::move(left), expression(infix->right, commas)));
      priority = infix->priority;
    }
    --nesting_;
    return left;
  }

  static std::string chain_advice(Symbol name) {
    if (name == ":-"_s) return "a second :- in one clause; is a full stop missing before it?";
    return std::string(name.name()) + " cannot follow the operator before it; add brackets, or " +
           "split the test in two, as in A < B, B < C";
  }

  Parsed conjunction(Parsed last) {
    std::vector<Parsed> items;
    while (token_.is(',')) {
      advance();
      items.push_back(std::exchange(last, expression(comma_priority - 1, true)));
    }
    return chained(","_s, std::move(items), std::move(last));
  }

  Parsed primary(int limit, bool commas) {
    switch (token_.kind) {
      case Token::Kind::variable:
        if (lexer_.peek() == '(') {
          throw SyntaxError{token_.begin, std::string(token_.text) + " is a variable and cannot " +
                                              "have arguments; start a name in lower case"};
        }
        return variable(advance());
      case Token::Kind::name:
        if (token_.text != "-" || !is_digit(lexer_.peek())) return named(limit, commas);
        token_ = lexer_.negative_number();
        [[fallthrough]];
      case Token::Kind::literal: {
        const Token literal = advance();
        return leaf(literal, literal.value);
      }
      case Token::Kind::quoted_name:
        return named(limit, commas);
      default:
        return bracketed();
    }
  }

  Parsed variable(const Token& token) {
    auto number = static_cast<uint32_t>(names_->size());
    if (token.text != "_") number = numbers_.emplace(token.text, number).first->second;
    if (number == names_->size()) names_->emplace_back(token.text);
    return leaf(token, Term::variable(number));
  }

  Parsed named(int limit, bool commas) {
    const bool has_arguments = lexer_.peek() == '(';
    const Token name = advance();
    if (has_arguments) {
      const Token open = advance();
      if (token_.is(')')) {
        throw SyntaxError{open.begin,
                          "write " + std::string(name.text) + " without empty brackets"};
      }
      std::vector<Parsed> parts = arguments();
      return branch(name.value.name(), parts, name.begin, close(open, ')'));
    }
    const auto prefix = prefix_operator(name.value.name());
    if (!prefix || name.kind == Token::Kind::quoted_name || !operand_follows(name)) {
      return leaf(name, name.value);
    }
    Parsed operand[] = {expression(std::min(prefix->right, limit), commas)};
    return branch(name.value.name(), operand, name.begin, operand[0].span.end);
  }

  /// Otherwise a prefix operator is a plain atom, as in `on(cup, table)` and `table - 1`.
  [[nodiscard]] bool operand_follows(const Token& prefix) const {
    if (token_.kind == Token::Kind::full_stop || token_.kind == Token::Kind::end) return false;
    if (token_.kind == Token::Kind::punctuation) {
      return token_.is('(') || token_.is('[') || token_.is('{');
    }
    if (token_.kind != Token::Kind::name || !infix_operator(token_.value.name())) return true;
    return is_sign(prefix.text[0]) &&
           (lexer_.peek() == '(' || prefix_operator(token_.value.name()));
  }

  std::vector<Parsed> arguments() {
    std::vector<Parsed> parts;
    parts.push_back(argument());
    while (token_.is(',')) {
      advance();
      parts.push_back(argument());
    }
    return parts;
  }

  Parsed bracketed() {
    if (!token_.is('(') && !token_.is('[') && !token_.is('{')) unexpected("a term");
    const Token open = advance();
    if (open.is('(')) {
      Parsed inner = sequence();
      close(open, ')');
      return inner;
    }
    if (open.is('[')) return list(open);
    if (token_.is('}')) return {"{}"_s, {open.begin, advance().end(), {}}};
    Parsed inner[] = {sequence()};
    return branch("{}"_s, inner, open.begin, close(open, '}'));
  }

  Parsed list(const Token& open) {
    if (token_.is(']')) return {"[]"_s, {open.begin, advance().end(), {}}};
    std::vector<Parsed> items = arguments();
    Parsed tail = token_.is('|') ? (advance(), argument()) : leaf(token_, "[]"_s);
    const size_t end = close(open, ']');
    Parsed whole = chained("[|]"_s, std::move(items), std::move(tail));
    whole.span.begin = open.begin;
    whole.span.end = end;
    return whole;
  }

  size_t close(const Token& open, char mark) {
    if (token_.is(mark)) return advance().end();
    if (token_.kind == Token::Kind::end || token_.kind == Token::Kind::full_stop) {
      throw SyntaxError{open.begin,
                        "this " + std::string(open.text) + " is never closed; add " + mark};
    }
    unexpected(std::string("a comma or ") + mark);
  }

  [[noreturn]] void unexpected(const std::string& wanted) const {
    const std::string found = token_.kind == Token::Kind::end ? "the end of the text"
                              : token_.text.size() > 40       ? "this"
                                                        : "'" + std::string(token_.text) + "'";
    throw SyntaxError{token_.begin, "expected " + wanted + " before " + found + advice()};
  }

  [[nodiscard]] std::string advice() const {
    const std::string_view text = token_.text;
    if (follows_not_) return "; write \\+ for 'not'";
    if (text == "<=") return "; write =< for 'at most'";
    if (text == "=>") return "; write >= for 'at least'";
    if (text == "<>" || text == "/=") return "; write \\= or =\\= for 'differs from'";
    if (text == "&" || text == "&&" || text == "and") return "; a comma means 'and'";
    if (text == "|" || text == "or") return "; a semicolon means 'or'";
    if (text == ".") return "; a number needs a digit on each side of its point";
    if (text == "(") return "; no space may stand between a name and its bracket";
    if (text == "s" || text == "ms" || text == "min") return "; a duration here is plain seconds";
    if (token_.kind == Token::Kind::name && text.size() > 1 && is_sign(text[0]) &&
        (text.back() == '-' || text.back() == '+')) {
      return "; put a space between two operators";
    }
    return {};
  }

  Lexer lexer_;
  Token token_;
  bool follows_not_ = false;
  VariableNames* names_ = nullptr;
  std::unordered_map<std::string, uint32_t> numbers_;
  uint32_t nesting_ = 0;
};

}  // namespace
}  // namespace syntax

Reading read_term(std::string_view text, VariableNames& names) {
  Reading reading = syntax::Parser(text).read(names, true);
  if (!reading.term && !reading.error) reading.term = "true"_s;
  return reading;
}

std::vector<ClauseReading> read_clauses(std::string_view text) {
  syntax::Parser parser(text);
  std::vector<ClauseReading> clauses;
  while (true) {
    ClauseReading clause;
    clause.reading = parser.read(clause.names, false);
    if (!clause.reading.term && !clause.reading.error) return clauses;
    parser.skip_clause();
    clauses.push_back(std::move(clause));
  }
}

Term parse(std::string_view text) {
  VariableNames names;
  Reading reading = read_term(text, names);
  if (reading.error) throw std::invalid_argument(reading.error->message + ": " + std::string(text));
  return std::move(reading.term);
}

}  // namespace troupe::logic
