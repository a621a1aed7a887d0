#include <gmock/gmock.h>

#include "listed_facts.h"

namespace troupe::logic {
namespace {

using ::testing::Contains;
using ::testing::Not;

class GlidingFacts final : public ListedFacts {
 public:
  using ListedFacts::ListedFacts;
  [[nodiscard]] double pace(Symbol predicate) const override {
    return predicate.name() == "hunger" ? 2 : 0;
  }
};

class Thresholds : public ::testing::Test {
 protected:
  Condition standing(std::string_view goal) { return rules_.compile(parse(goal), {}); }
  Leeway leeway(std::string_view goal) {
    return standing(goal).solve(facts_, {}, [](const Bindings&) { return true; }).leeway;
  }

  Rules rules_{rule_set(R"(
    hungry :- hunger(H), H > 50.
    starving(H) :- hunger(H), H > 90.)")};
  GlidingFacts facts_{R"(me(ann). at(ann, 0, 0, 0). at(egg, 3, 0, 0). at(fig, 0, 0, 7).
    sees(egg). sees(fig). hunger(30).)"};
  Functor hunger_{Symbol("hunger"), 1};
};

TEST_F(Thresholds, AGaugeHasUntilItCanReachTheClosest) {
  EXPECT_DOUBLE_EQ(leeway("hungry").seconds, 10);
  EXPECT_DOUBLE_EQ(leeway("hunger(H), 26 < H, H < 50").seconds, 2);
  EXPECT_THAT(standing("hungry").reads(), Contains(hunger_));
  EXPECT_THAT(standing("hungry").reads_exactly(), Not(Contains(hunger_)));
}

TEST_F(Thresholds, DistancesHaveTheSmallestGap) {
  EXPECT_DOUBLE_EQ(leeway("sees(T), distance(T, D), D < 6").metres, 1);
  EXPECT_DOUBLE_EQ(leeway("nearest(T, sees(T))").metres, 2);
}

TEST_F(Thresholds, ANumberThatIsUsedOtherwiseIsReadExactly) {
  for (const char* goal : {"starving(_)", "hunger(H), H > 5, X is H", "hunger(H), H * H > 5",
                           "hungry, hunger(H)", "hunger(H), sees(_), H > 5"}) {
    EXPECT_THAT(standing(goal).reads_exactly(), Contains(hunger_)) << goal;
  }
  const Term goal = parse("hunger(H), H > 5");
  EXPECT_THAT(rules_.compile(goal, Term::variable(0)).reads_exactly(), Contains(hunger_));
  EXPECT_THAT(rules_.compile(goal).reads_exactly(), Contains(hunger_));
}

}  // namespace
}  // namespace troupe::logic
