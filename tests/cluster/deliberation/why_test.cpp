// `troupe why` on a running cluster.

#include <gmock/gmock.h>

#include "support/cluster.h"

namespace troupe::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view cottage = R"xml(<scenario name="cottage">
<world><dimension x="40" y="5" z="40"/><scene>
  <item name="lamp" class="lamp" translation="12, 0, 0">
    <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
    <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
  </item></scene></world>
<agent name="ann" at="0, 0">
  <KnowledgeBase><beliefs>sunny.</beliefs>
    <ontology>is_a(lamp, fixture, 0.8). is_a(lamp, toy, 0.2).</ontology></KnowledgeBase>
  <Reasoning><rules>dark(L) :- class(L, lamp), power(L, off).</rules></Reasoning>
  <Emotion><drive name="hunger" initial="20"/></Emotion>
  <Action>
    <ability name="light(L)"><preconditions>power(L, off)</preconditions>
      <effects>walk_to(L), access(L, switch), +power(L, on)</effects></ability>
    <ability name="read"><preconditions>power(lamp, on)</preconditions><effects>+wise</effects></ability>
    <ability name="unlock"><preconditions>has(key)</preconditions><effects>+open</effects></ability>
    <ability name="leave"><preconditions>open</preconditions><effects>+outside</effects></ability>
  </Action>
  <Planning>
    <goal name="escape" importance="9" achieve="outside" retry="1h"/>
    <goal name="lift" importance="8" perform="grasp(lamp)" retry="1h"/>
    <goal name="study" importance="5" when="dark(_)" achieve="wise"/>
    <goal name="bask" while="sunny" perform="wait(60)"/>
    <goal name="doze" perform="wait(60)"/>
    <goal name="eat" when="hunger(H), H > 50" perform="wait(1)"/>
  </Planning>
</agent>
<agent name="bob" at="0, 5">
  <KnowledgeBase><beliefs>oven(hot). sheep(0).</beliefs></KnowledgeBase>
  <Action>
    <ability name="mix"><effects>animate(mix, 1.5), +dough</effects></ability>
    <ability name="stoke"><effects>animate(stoke, 5), +oven(hot)</effects></ability>
    <ability name="bake"><preconditions>dough, oven(hot)</preconditions><effects>+bread</effects></ability>
    <ability name="count"><preconditions>sheep(N)</preconditions><effects>-sheep(N), +sheep(N + 1)</effects></ability>
  </Action>
  <Planning limit="500">
    <goal name="sleep" importance="2" achieve="sheep(N), N < 0" retry="1h"/>
    <goal name="bread" achieve="bread"/>
  </Planning>
</agent>
<agent name="cy" at="0, -5">
  <KnowledgeBase><beliefs>has(bike).</beliefs></KnowledgeBase>
  <Planning>
    <method task="travel" when="has(car)">animate(drive, 9)</method>
    <method task="travel" when="has(bike)">animate(cycle, 9)</method>
    <goal name="commute" perform="travel"/>
  </Planning>
</agent>
<agent name="dee" at="0, -10">
  <KnowledgeBase><beliefs>stair(low).</beliefs></KnowledgeBase>
  <Planning>
    <method task="climb" when="stair(low)">-stair(low), +stair(high), jump, climb</method>
    <method task="climb" when="stair(high)">animate(cheer, 9)</method>
    <goal name="summit" perform="climb"/>
  </Planning>
</agent>
<timeline><at time="1s">forget(ann, sunny), forget(bob, oven(hot))</at></timeline>
</scenario>)xml";

class LiveWhy : public ::testing::Test {
 protected:
  LiveWhy() {
    cluster_.run({cluster_.write("cottage.xml", cottage), "--lockstep", "--paused"});
    cluster_.command({"step", "20"});
  }

  std::string why(const std::string& agent, const std::string& subject) {
    return cluster_.command({"why", agent, subject});
  }

 private:
  Cluster cluster_;
};

TEST_F(LiveWhy, LeadsFromAnActionBackToThePercept) {
  EXPECT_THAT(why("ann", "walk_to"),
              AllOf(HasSubstr("because ann starts light(lamp)"),
                    HasSubstr("because ann plans for study: light(lamp), read"),
                    HasSubstr("because ann wants study"),
                    HasSubstr("because dark(lamp) follows by a rule (cottage.xml:10)"),
                    HasSubstr("because ann perceives power(lamp, off)")));
  EXPECT_THAT(why("cy", "animate"), AllOf(HasSubstr("takes this method for it (cottage.xml:45)"),
                                          HasSubstr("cy believes has(bike)")));
  EXPECT_THAT(why("bob", "bread"),
              AllOf(HasSubstr("bob mends the plan for bread"), HasSubstr("stoke"),
                    HasSubstr("beliefs that the plan rested on had changed")));
  EXPECT_THAT(why("ann", "kind_of(lamp, fixture)"),
              AllOf(HasSubstr("has the grade 0.8"), HasSubstr("is_a(lamp, fixture, 0.8)"),
                    Not(HasSubstr("$"))));
}

TEST_F(LiveWhy, GivesEachRoundOfARecursiveTaskItsOwnMethod) {
  EXPECT_THAT(why("dee", "animate"), AllOf(HasSubstr("takes this method for it (cottage.xml:52)"),
                                           HasSubstr("takes this method for it (cottage.xml:53)")));
}

TEST_F(LiveWhy, SaysWhatStandsInTheWayOfAGoal) {
  EXPECT_THAT(why("ann", "eat"), AllOf(HasSubstr("20.0 > 50 does not hold"),
                                       HasSubstr("instead, hunger(20.0) holds")));
  EXPECT_THAT(
      why("ann", "escape"),
      AllOf(HasSubstr("no_plan"), HasSubstr("ability unlock would add it, but cannot start"),
            HasSubstr("has(key) does not hold"), HasSubstr("no ability adds it")));
  EXPECT_THAT(why("bob", "sleep"), AllOf(HasSubstr("budget"), HasSubstr("a plan may still exist")));
  EXPECT_THAT(why("ann", "lift"), HasSubstr("because ann fails at grasp(lamp): out_of_reach"));
  EXPECT_THAT(why("ann", "bask"), HasSubstr("its `while` stopped holding: sunny"));
  EXPECT_THAT(why("ann", "doze"), HasSubstr("it waits while ann pursues study"));
  EXPECT_THAT(why("ann", "escap"), HasSubstr("did you mean escape?"));
}

TEST_F(LiveWhy, SaysWhatStandsInTheWayOfAnActionOrABelief) {
  EXPECT_THAT(why("ann", "read"), AllOf(HasSubstr("it is step 2 of the plan for study"),
                                        HasSubstr("instead, power(lamp, off) holds")));
  EXPECT_THAT(why("ann", "jump"), HasSubstr("no plan, program, reaction or order has come to it"));
  EXPECT_THAT(why("ann", "sunny"), HasSubstr("the command forget(ann, sunny)"));
  EXPECT_THAT(why("ann", "kind_of(lamp, toy)"), HasSubstr("kind_of(lamp, toy) has the grade 0.2"));
}

}  // namespace
}  // namespace troupe::testing
