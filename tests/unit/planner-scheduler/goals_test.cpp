#include <gtest/gtest.h>

#include "desk.h"

namespace troupe::deliberation {
namespace {

std::string two_goals(const std::string& design, const std::string& first = "wait(9)") {
  return "<Planning interrupts='" + design + "'><goal name='first' perform='" + first +
         "'/><goal name='second' perform='wait(1)'/></Planning>";
}

int64_t wasted_execution(const std::string& design) {
  Desk desk(two_goals(design));
  desk.tick();
  desk.conclude(v1::Conclusion::GOAL_IMPORTANCE, 1, 5);
  while (desk.ticks < 11) desk.tick();
  EXPECT_EQ(desk.tallies["execution_ticks"], 11);
  EXPECT_EQ(desk.tallies["goals_proposed"], 2);
  EXPECT_EQ(desk.tallies["goals_selected"], design == "none" ? 1 : 2);
  return desk.tallies["wasted_execution_ticks"];
}

TEST(Measures, CountExecutionAsWastedWhileAMoreImportantGoalWaits) {
  EXPECT_EQ(wasted_execution("none"), 10);
  EXPECT_EQ(wasted_execution("execution"), 0);
}

TEST(Goals, StartNothingWhileSomeoneElseHasTheBody) {
  Desk desk(two_goals("anytime"));
  desk.happen(v1::Event::SEIZE);
  while (desk.ticks < 5) desk.tick();
  EXPECT_TRUE(desk.schedules.empty());
  desk.happen(v1::Event::RELEASE);
  EXPECT_EQ(desk.tick().schedules_size(), 1);
}

TEST(Goals, StopPilingUpAtTheLimitAndSaySo) {
  Desk desk(two_goals("anytime"));
  for (size_t i = 0; i < Agenda::most_instances; ++i) desk.conclude(v1::Conclusion::GOAL_HOLDS, 0);
  EXPECT_EQ(desk.tick().problems_size(), 1);
  EXPECT_EQ(desk.tallies["goals_proposed"], Agenda::most_instances);
}

TEST(Reload, LetsThePlanOfAnUnchangedGoalRunOn) {
  Desk desk(two_goals("anytime"));
  desk.tick();
  desk.reload(
      "<Planning><goal name='new' perform='jump'/><goal name='first' perform='wait(9)'/>"
      "</Planning>");
  EXPECT_EQ(desk.until(v1::Note::DROPPED), "reloaded");
  EXPECT_EQ(desk.schedules.size(), 1);
  desk.report(v1::Progress::FINISHED, 0);
  EXPECT_EQ(desk.until(v1::Note::ACHIEVED), "first");
}

TEST(Reload, StartsAChangedGoalAgain) {
  Desk desk(two_goals("anytime"));
  desk.tick();
  desk.reload(two_goals("anytime", "jump"));
  const v1::Lap added = desk.tick();
  ASSERT_EQ(added.schedules_size(), 2);
  EXPECT_EQ(added.schedules(0).verb(), v1::Schedule::CANCEL);
  EXPECT_EQ(logic::decode(added.schedules(1).steps(0).effects()).text(), "jump");
}

}  // namespace
}  // namespace troupe::deliberation
