// The native evaluator against SWI-Prolog, on seeded random programs.

#include <gtest/gtest.h>

#include "base/random.h"
#include "listed_facts.h"

namespace troupe::logic {
namespace {

/// Expands patterns in which `G` is a goal, `T` a term, `V` a variable, `E` an expression, `L` a
/// list and `K` a constant. `#` is the depth, which keeps a variable apart from those inside its
/// goal.
class ProgramMaker {
 public:
  explicit ProgramMaker(uint64_t seed) : random_{seed} {}

  /// A rule calls only those before it, so every program ends.
  std::string rules() {
    std::string text;
    for (callable_ = 0; callable_ < 3; ++callable_) {
      for (uint64_t n = random_.below(3) + 1; n > 0; --n) {
        text += "r" + std::to_string(callable_) + expand("(T, T) :- G.\n", 3);
      }
    }
    return text;
  }
  std::string facts() {
    return expand("p(K). p(K). p(K). q(K, K). q(K, K). q(K, f(_)). q(K, K). r0(K, K).", 0) +
           "me(a). at(a, 0, 0, 0). at(b, 1, 0, 2). at(c, 2, 0, 1). heading(a, 30).";
  }
  std::string goal() { return expand("G, G", 3); }

 private:
  std::string_view pick(std::initializer_list<std::string_view> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  std::string expand(std::string_view pattern, int depth) {
    std::string text;
    for (const char letter : pattern) {
      const std::string_view inner = choose(letter, depth);
      text += inner.empty() ? std::string(1, letter) : expand(inner, depth - 1);
    }
    return text;
  }

  std::string_view choose(char letter, int depth) {
    const bool nested = depth > 0 && random_.below(3) > 0;
    switch (letter) {
      case '#':
        return std::string_view("0123").substr(depth, 1);
      case 'V':
        return pick({"X", "Y", "Z", "W"});
      case 'K':
        return pick({"a", "b", "c", "0", "1", "2", "-3", "1.0", "2.5", "[]", "\"s\""});
      case 'T':
        return depth > -3 ? pick({"V", "V", "V", "V", "K", "f(T)", "L", "_"}) : "V";
      case 'L':
        return pick({"[]", "[K, K, K]", "[T, K]", "[K|[V]]", "[2, 1, 2]"});
      case 'E':
        return depth > -3 ? pick({"1", "2", "0.5", "N", "(E + E)", "(E * E)", "max(E, E)"}) : "3";
      case 'G':
        return nested ? construct() : simple_goal();
      default:
        return {};
    }
  }

  std::string_view construct() {
    return pick({"(G, G)",
                 "(G, G)",
                 "(G ; G)",
                 "(G ; G)",
                 "(G -> G ; G)",
                 "(G *-> G ; G)",
                 "(G -> G)",
                 "\\+ G",
                 "(G, !)",
                 "call(G)",
                 "once(G)",
                 "ignore(G)",
                 "forall(G, G)",
                 "findall(T, G, V)",
                 "count(G, V)",
                 "aggregate_all(bag(T), G, V)",
                 "setof(V, V^q(V, V), V)",
                 "aggregate_all(max(_N), (p(_N), G), V)",
                 "nearest(V, (member(V, [c, b]), G))",
                 "(_C# = (G), _C#)",
                 "degree(G, V)",
                 "aggregate_all(sum(E), (between(1, 3, N), G), V)"});
  }

  std::string_view simple_goal() {
    if (callable_ > 0 && random_.below(4) == 0) {
      constexpr std::string_view calls[] = {"r0(T, V)", "r1(V, T)", "r2(V, V)"};
      return calls[random_.below(callable_)];
    }
    if (random_.below(2) == 0) return pick({"p(V)", "q(V, V)", "q(T, T)", "true", "member(V, L)"});
    return pick({"T = T",
                 "T \\= T",
                 "T == T",
                 "T \\== T",
                 "K @< T",
                 "compare(V, K, T)",
                 "!",
                 "var(T)",
                 "atom(T)",
                 "atomic(T)",
                 "callable(T)",
                 "ground(T)",
                 "is_list(T)",
                 "(between(1, 2, N), V is E)",
                 "(N = 2, E < E)",
                 "memberchk(T, L)",
                 "length(L, V)",
                 "append(V, V, L)",
                 "nth1(V, L, T)",
                 "msort([K, K, K], V)",
                 "select(T, L, V)",
                 "sort([K, K, K], V)",
                 "reverse(L, V)",
                 "copy_term(T, V)",
                 "f(T) =.. V",
                 "distance(V, V)",
                 "bearing(a, V, V)",
                 "random(0, 1, V)",
                 "since(p(V), V)",
                 "call(q(V), V)",
                 "max_member(V, [K, K])",
                 "arg(1, f(T), T)",
                 "succ(V, 2)"});
  }

  Random random_;
  uint64_t callable_ = 0;
};

TEST(Agreement, BothEvaluatorsGiveTheSameSolutionsInTheSameOrder) {
  int solved = 0;
  for (uint64_t seed = 0; seed < 500; ++seed) {
    ProgramMaker maker(seed);
    const std::string program = maker.rules();
    const std::string beliefs = maker.facts();
    const Rules rules(rule_set(program));
    const ListedFacts facts(beliefs, seed);
    for (int i = 0; i < 20; ++i) {
      const std::string goal = maker.goal();
      const std::string native = answers(rules, facts, goal);
      const std::string general = answers(rules, facts, goal, Evaluator::general);
      if (native == "budget" || general == "budget") continue;
      solved += native != "no" && native != "thrown" ? 1 : 0;
      EXPECT_EQ(native, general) << goal << "\n" << program << beliefs;
    }
    ASSERT_FALSE(HasFailure()) << "seed " << seed;
  }
  EXPECT_GT(solved, 1500);
}

}  // namespace
}  // namespace troupe::logic
