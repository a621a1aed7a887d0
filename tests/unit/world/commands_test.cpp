#include "rehearsal.h"

namespace troupe::world {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

const std::string board = R"(<item name="board" translation="0, 9"><semanticModel>
  <element name="score" initial="0"/><element name="light" domain="[on, off]" initial="1" default="0"/>
  </semanticModel></item>)";

TEST(Commands, ChangeElementsAndEvaluateTheirArguments) {
  Rehearsal play(scenario_of(board));
  EXPECT_TRUE(play.holds("light(board, off)"));
  play.command(
      "score(board, S), set(board, score, S + 2 * 3), add(board, score, 1), reset(board, light)");
  play.run(9);
  EXPECT_TRUE(play.holds("score(board, 7), light(board, on), since(score(board, 7), 1.0)"));
}

TEST(Commands, BranchAndLoop) {
  Rehearsal play(scenario_of(board + R"(<template name="coin" class="coin"/>)"));
  play.command(
      "forall(between(1, 3, X), spawn(coin, point(X, 0))), spawn(coin, C, board), turn(C, 30)");
  EXPECT_TRUE(play.holds(
      "findall(C, class(C, coin), [coin_1, coin_2, coin_3, coin_4]), heading(coin_4, 30.0)"));
  play.command(
      "( light(board, on) -> remove(coin_1) ; remove(coin_2) ), if(true, remove(coin_3), true)");
  EXPECT_TRUE(play.holds("findall(C, class(C, coin), [coin_1, coin_4])"));
}

TEST(Commands, SayWhatIsWrong) {
  Rehearsal play(scenario_of(board + R"(<template name="coin"/>)"));
  const std::map<std::string, std::string> errors{
      {"set(bord, light, on)", "there is no thing bord; did you mean board?"},
      {"set(board, ligt, on)", "board has no element ligt; did you mean light?"},
      {"set(board, light, dim)", "dim is not in the domain of light"},
      {"set(board, score, _)", "unbound"},
      {"add(board, light, 1)", "cannot add 1 to off"},
      {"move(board, nowhere)", "there is no place nowhere"},
      {"spawn(coin, board, ann)", "the name board is taken"},
      {"inform(board, x)", "there is no agent board"},
      {"feel(ann, joy, 1)", "no element or gauge joy"},
      {"remov(board)", "there is no command remov/1; did you mean remove/1?"},
      {"light(board, on), remove(board)", "light(board, on) does not hold"},
      {"X is foo + 1", "threw"},
      {"X = (true, X), X", ""},
      {"set(board", "syntax error"}};
  for (const auto& [commands, error] : errors) {
    EXPECT_THAT(play.world.command(commands, "test"),
                AllOf(HasSubstr(error), ::testing::Not(IsEmpty())))
        << commands;
  }
}

TEST(Commands, OnAnAgentGoToItsMind) {
  Rehearsal play(
      scenario_of("", R"(<agent name="ann"><Emotion><emotion name="joy"/></Emotion></agent>)"));
  play.command(
      "inform(ann, a(1 + 1)), forget(ann, a(_)), feel(ann, joy, 5), set(ann, joy, 9), guide(ann, "
      "b), order(ann, jump)");
  EXPECT_THAT(play.events("ann"), ElementsAre("INFORM a(2)", "FORGET a(_)", "FEEL joy",
                                              "SET_GAUGE joy", "GUIDE b", "ORDER jump"));
  EXPECT_EQ(play.percepts.events(3).amount(), 9);
  EXPECT_EQ(play.percepts.events(3).origin(), "test");
}

TEST(Commands, MoveScenery) {
  Rehearsal play(scenario_of(R"(<item name="cup" portable="true"/>
    <item name="screen" translation="5, 0"><dimension x="6" y="3" z="0.2"/></item><item name="vase" translation="10, 2"/>)"));
  EXPECT_TRUE(play.holds("visible(ann, vase)"));
  play.command("turn(screen, 45), turn(screen, 45)");
  EXPECT_FALSE(play.holds("visible(ann, vase)"));
  play.command("glide(screen, point(5, 10), 5)");
  play.run(9);
  EXPECT_TRUE(play.is_at("screen", 5, 5, 1e-5));
  play.run(20);
  EXPECT_TRUE(play.holds("at(screen, 5.0, 0.0, 10.0), bearing(screen, ann, B), B > 0"));
  EXPECT_EQ(play.perform("ann", "grasp(cup)"), "ok");
  play.command("drop(cup)");
  EXPECT_FALSE(play.holds("holds(_, _)"));
}

TEST(Bindings, KeepBothRepresentationsInStep) {
  Rehearsal play(loaded_from(
      scenario_of(R"(
    <item name="hatch" translation="3, 0">
      <virtualModel><element class="X3D" source="hatch.x3d"/></virtualModel>
      <semanticModel>
        <element name="led" domain="[on, off]" initial="off"><binding class="X3D" target="glow.emissiveColor">
          <valueBinding semanticValue="on" virtualValue="255 0 0"/><valueBinding semanticValue="off" virtualValue="0 0 0"/>
        </binding></element>
        <element name="flap" domain="[up, down]" initial="down"><binding class="X3D" target="leaf.translation">
          <valueBinding semanticValue="up" virtualValue="0 9 0"/><valueBinding semanticValue="down" virtualValue="0 1 0"/>
        </binding></element>
        <element name="side" domain="[here, there]" initial="here"><binding class="Item" target="translation">
          <valueBinding semanticValue="here" virtualValue="3 0 0"/><valueBinding semanticValue="there" virtualValue="3 0 9"/>
        </binding></element>
      </semanticModel></item>
    <item name="vase" translation="6, 0"/>)"),
      {{"hatch.x3d",
        R"(<X3D><Scene><Transform DEF="leaf"><Shape><Appearance><Material DEF="glow"/></Appearance>
        <Box size="0.2 2 2"/></Shape></Transform></Scene></X3D>)"}}));
  EXPECT_EQ(play.senses("ann", "vase"), 0);
  play.command("set(hatch, flap, up)");
  EXPECT_EQ(play.senses("ann", "vase"), v1::Senses::SEEN) << "the bound field changes the shape";

  EXPECT_EQ(play.world.set_field("hatch", "glow.emissiveColor", "1 0 0"), "");
  EXPECT_TRUE(play.holds("led(hatch, on)"));
  play.command("set(hatch, 'glow.emissiveColor', '0 0 0')");
  EXPECT_TRUE(play.holds("led(hatch, off)"));
  EXPECT_THAT(play.world.set_field("hatch", "gloom.emissiveColor", "1 0 0"), HasSubstr("gloom"));

  play.command("set(hatch, side, there)");
  EXPECT_TRUE(play.is_at("hatch", 3, 9));
  play.command("move(hatch, point(3, 0))");
  EXPECT_TRUE(play.holds("side(hatch, here)"));
}

TEST(Rules, FireOnceForEachNewSolution) {
  Rehearsal play(scenario_of(board + R"x(<rule when="light(B, on), time(T)">add(B, score, 1)</rule>
    <rule when="happened(A, jump)">inform(A, seen)</rule>)x"));
  for (const char* state : {"on", "on", "off", "on"})
    play.command(std::string("set(board, light, ") + state + ")");
  EXPECT_TRUE(play.holds("score(board, 2)"));
  play.perform("ann", "jump");
  play.run(3);
  EXPECT_THAT(play.events("ann"), ElementsAre("INFORM seen"));
}

TEST(Rules, TwoSolutionsAfterOneThingAreNoFault) {
  Rehearsal play(scenario_of(board + R"x(<item name="coin" class="coin"/>
    <rule when="class(C, coin), touching(C, A)">remove(C), add(board, score, 1)</rule>)x",
                             R"(<agent name="twin" count="2"><Body solid="false"/></agent>)"));
  EXPECT_TRUE(play.holds("score(board, 1)"));
  EXPECT_THAT(play.problems(), IsEmpty());
}

TEST(Rules, AFaultIsReportedOnceAndHarmsNothingElse) {
  Rehearsal play(scenario_of(R"x(<rules>loop :- loop.</rules>
    <rule when="loop">cue(never)</rule>
    <every time="0.1" when="light(_, L), X is L + 1">cue(X)</every>
    <every time="0.1" when="light(B, L)">add(B, score, L)</every>
    <every time="0.25">add(board, score, 1)</every>)x" +
                             board));
  play.run(10);
  EXPECT_THAT(play.problems(),
              ElementsAre(AllOf(StartsWith("scenario.xml:3:"), HasSubstr("budget")),
                          AllOf(StartsWith("scenario.xml:4:"), HasSubstr("threw")),
                          AllOf(StartsWith("scenario.xml:5:"), HasSubstr("cannot add"))));
  EXPECT_TRUE(play.holds("score(board, 4)"));
}

TEST(Rules, AValueThatDoublesInEveryTickIsStopped) {
  Rehearsal play(scenario_of(
      board + R"x(<every time="0.1" when="score(B, S)">set(B, score, f(S, S))</every>)x"));
  play.run(30);
  EXPECT_THAT(play.problems(), ElementsAre(HasSubstr("too large")));
}

TEST(Timeline, RunsByTheClockOrAfterAConditionAndCanEndTheRun) {
  Rehearsal play(scenario_of(board, R"x(<timeline>
    <at time="0.3s">set(board, light, on)</at>
    <at when="light(B, on)" after="1s">add(B, score, 1), end(dawn)</at></timeline>)x"));
  play.run(2);
  EXPECT_TRUE(play.holds("light(board, off)"));
  play.run();
  EXPECT_TRUE(play.holds("light(board, on), time(0.3)"));
  play.command("set(board, light, off)");
  while (!play.world.ended() && play.world.time() < 5) play.run();
  EXPECT_TRUE(play.holds("time(1.3), score(board, 1)"));
  EXPECT_EQ(play.world.summary().outcome, "dawn");
}

}  // namespace
}  // namespace troupe::world
