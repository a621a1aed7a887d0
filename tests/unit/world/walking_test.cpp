#include "rehearsal.h"

namespace troupe::world {
namespace {

/// A wall across the whole world at x = 5, with a gap from z = -1 to 1.
const std::string wall_with_gap = R"(
  <item name="north" translation="5, 16"><dimension x="0.2" y="3" z="30"/></item>
  <item name="south" translation="5, -16"><dimension x="0.2" y="3" z="30"/></item>)";

std::string door_that(const std::string& does) {
  return wall_with_gap + R"(
    <item name="gate" translation="5, 0" door="handle"><dimension x="0.2" y="3" z="2"/>
      <semanticModel><element name="state" domain="[open, shut]" initial="shut">
        <binding class="Item" target="solid">
          <valueBinding semanticValue="open" virtualValue="false"/>
          <valueBinding semanticValue="shut" virtualValue="true"/>
        </binding></element></semanticModel>
      <accessPoint name="handle">)" +
         does + "</accessPoint></item>";
}

TEST(Walking, GoesAtTheBodysSpeedAndFacesWhereItGoes) {
  Rehearsal play(scenario_of(""));
  EXPECT_EQ(play.perform("ann", "walk_to(point(0, 15))"), "ok");
  EXPECT_NEAR(play.world.time(), 10, 0.11);
  EXPECT_TRUE(play.holds("heading(ann, 90.0), happened(ann, walk_to(_))"));
  EXPECT_EQ(play.perform("ann", "walk_to(point(0, 31))"), "no_path");
}

TEST(Walking, EndsWhenTheThingIsNearHavingGoneRoundAFence) {
  Rehearsal play(scenario_of(R"(
    <item name="fence" translation="3, 0" opaque="false"><dimension x="0.4" y="1.2" z="10"/></item>
    <item name="lamp" translation="6, 0"/>)"));
  EXPECT_EQ(play.perform("ann", "walk_to(lamp)"), "ok");
  EXPECT_TRUE(play.senses("ann", "lamp") & v1::Senses::NEAR);
  EXPECT_NEAR(play.world.time(), 7.7, 0.7);
  const double arrived = play.world.time();
  EXPECT_EQ(play.perform("ann", "walk_to(lamp)"), "ok");
  EXPECT_NEAR(play.world.time(), arrived + 0.1, 1e-6);
}

TEST(Walking, FindsANewWayWhenSomethingIsPutInIt) {
  Rehearsal play(scenario_of(
      R"(<item name="crate" translation="0, 20"><dimension x="2" y="2" z="8"/></item>)"));
  const uint64_t walk = play.begin("ann", "walk_to(point(12, 0))");
  play.run(10);
  play.command("move(crate, point(6, 0))");
  while (!play.results.contains(walk)) {
    ASSERT_FALSE(play.holds("inside(ann, crate)"));
    play.run();
  }
  EXPECT_EQ(play.results[walk], "ok");
  EXPECT_TRUE(play.is_at("ann", 12, 0));
}

TEST(Walking, CatchesUpWithSomeoneSlower) {
  Rehearsal play(scenario_of(wall_with_gap, R"(<agent name="ann" at="-9, 0"/>
    <agent name="bob" at="-3, 0"><Body speed="0.7"/></agent>)"));
  play.begin("bob", "walk_to(point(-3, 29))");
  EXPECT_EQ(play.perform("ann", "walk_to(bob)"), "ok");
  EXPECT_TRUE(play.senses("ann", "bob") & v1::Senses::NEAR);
}

TEST(Walking, SeeksAThingWhereItIsBelievedToBe) {
  Rehearsal play(scenario_of(R"(<item name="key" translation="20, 0"/>)",
                             R"(<agent name="ann"><Sensors><sight range="3"/></Sensors></agent>)"));
  EXPECT_EQ(play.perform("ann", "walk_to(key)"), "unknown_place");

  uint64_t walk = play.begin("ann", "walk_to(key)");
  play.edit().mutable_believed()->set_x(-10);
  EXPECT_EQ(play.await(walk), "not_there");
  EXPECT_TRUE(play.is_at("ann", -10, 0, 3));

  walk = play.begin("ann", "walk_to(key)");
  play.edit().mutable_believed()->set_x(19);
  EXPECT_EQ(play.await(walk), "ok");

  play.command("move(ann, point(0, 0))");
  EXPECT_EQ(play.perform("ann", "walk_to(key)"), "ok") << "the body remembers where it saw it";
}

TEST(Walking, FailsWhenItsTargetIsRemovedInView) {
  Rehearsal play(scenario_of(R"(<item name="key" translation="15, 0"/>)"));
  const uint64_t walk = play.begin("ann", "walk_to(key)");
  play.run(5);
  play.command("remove(key)");
  EXPECT_EQ(play.results[walk], "not_there");
}

TEST(Walking, ASecondWalkSupersedesTheFirstAndAStoppedOneEndsSilently) {
  Rehearsal play(scenario_of(""));
  const uint64_t first = play.begin("ann", "walk_to(point(20, 0))");
  play.run(3);
  const uint64_t second = play.begin("ann", "wander");
  EXPECT_EQ(play.await(first), "superseded");
  play.stop("ann", second);
  const uint64_t never_started = play.begin("ann", "say(hello)");
  play.stop("ann", never_started);
  play.run(200);
  EXPECT_EQ(play.results.size(), 1);
  EXPECT_TRUE(play.is_at("ann", 0.45, 0, 0.16));
}

TEST(Walking, WandersWithinTenMetresAndNeverThroughAWall) {
  Rehearsal play(scenario_of(door_that("<on when=\"fail\">true</on>")));
  play.command("move(gate, point(5, 0.01))");
  for (int stroll = 0; stroll < 20; ++stroll) {
    play.command("move(ann, point(3, 3))");
    ASSERT_EQ(play.perform("ann", "wander"), "ok");
    EXPECT_TRUE(play.is_at("ann", 3, 3, 10.1));
    EXPECT_TRUE(play.holds("at(ann, X, _, _), X < 5"));
  }
}

TEST(Stepping, GoesStraightUntilItIsBlocked) {
  Rehearsal play(scenario_of(wall_with_gap));
  EXPECT_EQ(play.perform("ann", "step(90, 4)"), "ok");
  EXPECT_TRUE(play.is_at("ann", 0, 4, 1e-5));
  EXPECT_EQ(play.perform("ann", "step(0, 9)"), "blocked");
  EXPECT_TRUE(play.is_at("ann", 4.5, 4, 0.15));
  EXPECT_EQ(play.perform("ann", "step(180, 99)"), "blocked");
  EXPECT_EQ(play.perform("ann", "step(left, 1)"), "bad_argument");
}

TEST(Jumping, RisesAndLandsWhereItStarted) {
  Rehearsal play(scenario_of(""));
  const uint64_t jump = play.begin("ann", "jump");
  play.run(3);
  EXPECT_TRUE(play.holds("at(ann, 0.0, Y, 0.0), Y > 0.4"));
  EXPECT_EQ(play.await(jump), "ok");
  EXPECT_TRUE(play.holds("at(ann, 0.0, 0.0, 0.0)"));
}

TEST(Swimming, GoesStraightInThreeDimensions) {
  Rehearsal play(scenario_of(wall_with_gap));
  EXPECT_EQ(play.perform("ann", "swim_to(point(0, 1, 4))"), "ok");
  EXPECT_TRUE(play.holds("at(ann, _, Y, _), Y > 0.9"));
  EXPECT_EQ(play.perform("ann", "swim_to(point(9, 1, 4))"), "blocked");
}

TEST(SolidBodies, PassEachOtherWithoutOverlapping) {
  Rehearsal play(scenario_of("", R"(<agent name="ann" at="-4, 0"/><agent name="bob" at="4, 0"/>)"));
  play.begin("ann", "walk_to(point(4, 0))");
  play.begin("bob", "walk_to(point(-4, 0))");
  for (int tick = 0; tick < 80; ++tick) {
    play.run();
    ASSERT_TRUE(play.holds("distance(ann, bob, D), D > 0.55"));
  }
  EXPECT_TRUE(play.is_at("ann", 4, 0));
  EXPECT_TRUE(play.is_at("bob", -4, 0));
}

TEST(Doors, AreOpenedOnTheWay) {
  Rehearsal play(scenario_of(door_that("<on>set(Self, state, open)</on>")));
  EXPECT_EQ(play.perform("ann", "walk_to(point(10, 3))"), "ok");
  EXPECT_TRUE(play.holds("state(gate, open)"));
}

TEST(Doors, MaySlideOpenSlowly) {
  Rehearsal play(scenario_of(door_that("<on>glide(Self, point(5, 2), 1)</on>")));
  EXPECT_EQ(play.perform("ann", "walk_to(point(10, 0))"), "ok");
  EXPECT_TRUE(play.is_at("gate", 5, 2));
}

TEST(Doors, OneThatRefusesLeavesNoPath) {
  Rehearsal play(
      scenario_of(door_that(R"x(<on when="holds(Actor, _)">set(Self, state, open)</on>)x")));
  EXPECT_EQ(play.perform("ann", "walk_to(point(10, 0))"), "no_path");
  EXPECT_TRUE(play.is_at("ann", 4.4, 0, 0.4));
}

TEST(BelievedPaths, HeadForAnUnknownWallUntilItIsSeen) {
  const std::string wall =
      R"(<item name="wall" translation="10, 0"><dimension x="0.2" y="3" z="8"/></item>)";
  for (const std::string paths : {"believed", "true"}) {
    Rehearsal play(scenario_of(wall, paths == "true" ? R"(<agent name="ann"/>)" : R"(
      <agent name="ann"><Body paths="believed"/><Sensors><sight range="3"/></Sensors></agent>)"));
    const uint64_t walk = play.begin("ann", "walk_to(point(20, 0))");
    play.run(40);
    EXPECT_EQ(static_cast<bool>(play.is_at("ann", 6, 0)), paths == "believed");
    EXPECT_EQ(play.await(walk), "ok");
  }
}

TEST(Places, AnywhereIsFreeAndInIsInside) {
  Rehearsal play(scenario_of(R"x(
    <item name="coin" class="coin" count="40" translation="anywhere"/>
    <item name="gem" class="gem" count="10" translation="in(room)"/>
    <item name="rock" translation="-15, 0"><dimension x="30" y="2" z="60"/></item>
    <item name="room" translation="20, 20" solid="false"><dimension x="4" y="0.1" z="4"/></item>
    <spawnLocation name="start" location="9, 9"/>)x"));
  EXPECT_FALSE(play.holds("class(C, coin), inside(C, rock)"));
  EXPECT_TRUE(play.holds("forall(class(G, gem), inside(G, room))"));
  EXPECT_TRUE(play.is_at("ann", 9, 9));
  EXPECT_EQ(play.perform("ann", "walk_to(in(room))"), "ok");
  EXPECT_TRUE(play.is_at("ann", 20, 20, 3));
  EXPECT_EQ(play.perform("ann", "walk_to(start)"), "ok");
  EXPECT_TRUE(play.is_at("ann", 9, 9));
}

}  // namespace
}  // namespace troupe::world
