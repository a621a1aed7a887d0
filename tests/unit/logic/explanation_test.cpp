#include <gtest/gtest.h>

#include "listed_facts.h"

namespace troupe::logic {
namespace {

class Explanation : public ::testing::Test {
 protected:
  std::string grounds(std::string_view goal) {
    const Condition condition = rules_.compile(parse(goal));
    Bindings solution;
    EXPECT_TRUE(condition.first(facts_, solution).found);
    return condition.grounds(facts_, solution).text();
  }
  Obstacle obstacle(std::string_view goal) {
    return rules_.compile(parse(goal)).obstacle(facts_, {}).value();
  }

  Rules rules_{rule_set(R"(
    edible(F) :- sees(F), class(F, food), \+ rotten(F).
    hungry :- hunger(H), H > 50.
    hungry :- fasted.
    down(0).
    down(N) :- N > 0, M is N - 1, down(M).
    :- table linked/1.
    linked(X) :- sees(X).)")};
  ListedFacts facts_{R"(me(ann). at(ann, 0, 0, 0). at(fig, 1, 0, 0). sees(egg). sees(fig).
    class(egg, food). class(fig, food). rotten(egg). hunger(30). power(fan, on). power(lamp, off).)"};
};

TEST_F(Explanation, GroundsAreTheFactsAndRulesOfTheProof) {
  const std::string edible =
      "rule(edible(fig), 'rules.pl:1', [sees(fig), class(fig, food), \\+ rotten(fig)])";
  EXPECT_EQ(grounds("edible(F), hunger(H), H < 50"), "[" + edible + ", hunger(30)]");
  EXPECT_EQ(grounds("nearest(F, edible(F))"), "[" + edible + "]");
  EXPECT_EQ(grounds("random(0, 1, _), sees(X), random(0, 1, _)"), "[sees(egg)]");
}

TEST_F(Explanation, GroundsAreCutOff) { EXPECT_LT(grounds("down(100)").size(), 400); }

TEST_F(Explanation, GroundsOnSwiPrologAreTheConjuncts) {
  EXPECT_EQ(grounds("linked(X), X \\== egg, \\+ rotten(X)"), "[linked(fig), \\+ rotten(fig)]");
}

TEST_F(Explanation, AnObstacleShowsWhatHoldsInstead) {
  const Obstacle unlit = obstacle("sees(_), L = lamp, power(L, on), fasted");
  EXPECT_EQ(unlit.goal.text(), "power(lamp, on)");
  EXPECT_EQ(Term::list(unlit.instead).text(), "[power(lamp, off)]");
  EXPECT_EQ(Term::list(obstacle("\\+ rotten(_)").instead).text(), "[rotten(egg)]");
  EXPECT_FALSE(rules_.compile(parse("edible(_)")).obstacle(facts_, {}));
}

TEST_F(Explanation, AnObstacleGoesIntoEachClause) {
  const Obstacle fed = obstacle("edible(_), hungry");
  ASSERT_EQ(fed.clause_obstacles.size(), 2);
  EXPECT_EQ(fed.clause_places[0].line, 2);
  EXPECT_EQ(fed.clause_obstacles[0].goal.text(), "30 > 50");
  EXPECT_EQ(fed.clause_obstacles[1].goal.text(), "fasted");
  EXPECT_EQ(obstacle("nearest(F, (sees(F), ripe(F)))").goal.text(), "ripe(egg)");
}

}  // namespace
}  // namespace troupe::logic
