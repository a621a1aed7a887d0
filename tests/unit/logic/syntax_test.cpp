#include "logic/syntax.h"

#include <gmock/gmock.h>

#include <bit>
#include <tuple>

#include "base/random.h"
#include "logic/bindings.h"
#include "logic/codec.h"

namespace troupe::logic {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

Term random_term(Random& random, int depth) {
  const std::vector<std::string_view> names = {"a",  "B", "",   "it's", "é", "Ж",     "[]",  "[|]",
                                               "{}", ",", ";",  "|",    "!", ".",     "-",   "+",
                                               "**", "^", ":-", "\\+",  "=", "table", "mod", "\n",
                                               "/*", "/", "\\", "\1",   "%", "e",     "0'",  "\""};
  const Symbol name(names[random.below(names.size())]);
  switch (random.below(depth > 0 ? 12 : 6)) {
    case 0:
      return Term::variable(random.below(3));
    case 1:
      return Term::integer(static_cast<int64_t>(random.next()) >> random.below(64));
    case 2:
      return Term::real(std::bit_cast<double>(random.next() & ~(uint64_t{1} << 52)));
    case 3:
      return Term::string(name);
    case 4:
    case 5:
      return name;
    default:
      std::vector<Term> parts(random.below(3) + 1);
      for (Term& part : parts) part = random_term(random, depth - 1);
      return random.below(6) == 0 ? Term::list(parts) : Term::compound(name, parts);
  }
}

TEST(Reader, ReadsOperatorsAndLiterals) {
  for (const auto& [text, canonical] :
       Pairs{{"+fact(X), -near(_).", "','(+(fact(X)), -(near(_)))"},
             {"X<10", "<(X, 10)"},
             {"1-2-3*4", "-(-(1, 2), *(3, 4))"},
             {"a- -1 - - 1", "-(-(a, -1), -(1))"},
             {"a :- b, c ; \\+ d -> e", ":-(a, ;(','(b, c), ->(\\+(d), e)))"},
             {":- table p/1, q/2", ":-(table(','(/(p, 1), /(q, 2))))"},
             {"on(table, X), X = table, table = X",
              "','(on('table', X), ','(=(X, 'table'), =('table', X)))"},
             {"f(a;b, - , [+|T])", "f(;(a, b), '-', '[|]'('+', T))"},
             {"a /* b */ + % c\n d", "+(a, d)"},
             {"[0'a, 0''', 0'\\n, 0xff, 0b11, 1_000, 1e3]", "[97, 39, 10, 255, 3, 1000, 1000.0]"},
             {"'it''s \\x41\\\\u00e9'", "'it\\'s Aé'"},
             {" % nothing", "true"}}) {
    EXPECT_EQ(parse(text), parse(canonical)) << text << " gave " << parse(text).text();
  }
}

TEST(Reader, SharesVariablesBetweenTexts) {
  VariableNames names;
  EXPECT_EQ(read_term("sieht(Ärger, _, ждать, 猫, Ждать)", names).term.variable_count(), 3);
  EXPECT_EQ(read_term("f(Ждать, _)", names).term[0].index(), 2);
  EXPECT_THAT(names, ElementsAre("Ärger", "_", "Ждать", "_"));
}

TEST(Reader, KnowsWhereEachPartStands) {
  VariableNames names;
  const Span span = read_term(" near(L), powr(L, [off])", names).span;
  const Span& list = span.arguments.at(1).arguments.at(1);
  EXPECT_THAT((std::vector{span.begin, span.end, list.begin, list.end}),
              ElementsAre(1, 24, 18, 23));
}

TEST(Reader, SaysWhatIsWrong) {
  for (const auto& [text, message] :
       Pairs{{"say(‘hi’)", "curly quote"},
             {"f(a, g(b)", "( is never closed"},
             {"a(X) b(X)", "expected a comma"},
             {"X <= 3", "write =<"},
             {"not sees(X)", "write \\+"},
             {"X != 3", "write \\="},
             {"X<-1", "space between"},
             {"1 < X < 3", "split the test"},
             {"a, ", "expected a term"},
             {"Near(x)", "is a variable"},
             {"wander()", "empty brackets"},
             {"f (a)", "no space"},
             {"'open", "not closed"},
             {"/* open", "never closed"},
             {"a. b", "follows the full stop"},
             {"wait(2s)", "plain seconds"},
             {"99999999999999999999", "64 bits"},
             {"1e999", "out of range"},
             {"'\\q'", "escape"},
             {"a\xff", "not UTF-8"},
             {repeated("(", 100000), "nest at most"},
             {repeated("1+", 100000) + "1", "nest at most"},
             {repeated("- ", 100000) + "a", "nest at most"},
             {"[" + repeated("a,", 100000) + "a]", "at most 10000 items"}}) {
    VariableNames names;
    const Reading reading = read_term(text, names);
    ASSERT_TRUE(reading.error) << message;
    EXPECT_THAT(reading.error->message, HasSubstr(message));
    EXPECT_FALSE(reading.term);
  }
}

TEST(Reader, GoesOnAfterABadClause) {
  const auto clauses = read_clauses("a(X). b(. “c”. d(Y) :- e");
  ASSERT_EQ(clauses.size(), 4);
  EXPECT_EQ(clauses[1].reading.error.value().offset, 8);
  EXPECT_TRUE(clauses[2].reading.error);
  EXPECT_EQ(clauses[3].reading.term.text(clauses[3].names), "d(Y) :- e");
}

TEST(Writer, WritesAsAnAuthorWould) {
  for (const char* text : {"at(ann, 1.0, 0.0, -2.5)", "+a, -b(_)", "(1 + 2) * 3", "near/1",
                           "'Big'([a|_], \"s\")", "f((a, b))", "on(cup, table)", "1.0e+20"}) {
    EXPECT_EQ(parse(text).text(), text);
  }
}

TEST(Codec, WritesTheDocumentedBytes) {
  EXPECT_EQ(encode(parse("at(ann, -2, [x])")), "c\2at\3a\3anni\3l\1a\1xa\2[]");
  EXPECT_EQ(encode(Term()), "");
  EXPECT_FALSE(decode(""));
}

TEST(Codec, RefusesWhatIsNotATerm) {
  for (const std::string& bytes :
       {std::string("?"), std::string("a\5x"), std::string("i\1i\1"),
        std::string("l\xff\xff\xff\x7f"), std::string("v\xff\xff\xff\x7f"),
        repeated("c\1f\1", 100000) + "i\1"}) {
    EXPECT_THROW(std::ignore = decode(bytes), Malformed);
  }
}

TEST(RandomTerms, SurviveTextAndWire) {
  Random random{1};
  for (int i = 0; i < 5000; ++i) {
    const Term term = random_term(random, 4);
    VariableNames names{"A", "B", "C"};
    const std::string text = term.text(names);
    ASSERT_TRUE(read_term(text, names).term == term) << text;
    ASSERT_TRUE(decode(encode(term)) == term) << text;
  }
}

TEST(RandomTerms, AreReadOrRefusedWhenDamaged) {
  Random random{2};
  const auto damaged = [&](std::string bytes) {
    bytes[random.below(bytes.size())] =
        random.below(2) == 0 ? bytes[random.below(bytes.size())] : static_cast<char>(random.next());
    return bytes.substr(0, bytes.size() - random.below(2));
  };
  int refused = 0;
  for (int i = 0; i < 5000; ++i) {
    const Term term = random_term(random, 3);
    const std::string text = damaged(term.text());
    for (const ClauseReading& clause : read_clauses(text)) {
      ASSERT_NE(static_cast<bool>(clause.reading.term), clause.reading.error.has_value());
      ASSERT_LE(clause.reading.span.end, text.size());
    }
    try {
      const Term read = decode(damaged(encode(term)));
      ASSERT_TRUE(decode(encode(read)) == read);
    } catch (const Malformed&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace troupe::logic
