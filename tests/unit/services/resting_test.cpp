#include <gtest/gtest.h>

#include "rehearsal.h"

namespace troupe::testing {
namespace {

constexpr std::string_view milling_crowd = R"xml(
<scenario name="milling" until="30s">
  <world>
    <dimension x="14" y="5" z="14"/>
    <scene>
      <item name="coin" class="coin" count="4" translation="anywhere">
        <accessPoint name="toss"><on>move(Self, anywhere)</on></accessPoint>
      </item>
    </scene>
  </world>
  <agent name="walker" count="6" at="anywhere">
    <Body reach="0.3" solid="false"/>
    <Sensors><sight range="9" angle="240"/></Sensors>
    <Emotion>
      <drive name="greed" idle="100" initial="0..60" change="9/s"/>
      <emotion name="unease" change="3/s"/>
      <appraisal when="class(A, agent), sees(A), distance(A, D), D > 1, D < 3">feel(unease, 9)</appraisal>
    </Emotion>
    <Reactions>
      <reaction name="wave" when="since(sees(A), S), S > 4, class(A, agent)">animate(wave, 0.2)</reaction>
      <reaction name="sigh" when="unease(U), U > 25">say(phew)</reaction>
      <reaction name="yawn" when="time(T), T >= 7.3">say(yawn)</reaction>
    </Reactions>
    <Action>
      <program name="live">
        <rule when="greed(G), G > 50, near(C), class(C, coin)">access(C, toss), +greed(0)</rule>
        <rule when="greed(G), G > 50, nearest(C, class(C, coin))">walk_to(C)</rule>
        <rule>together(wander, after(0.7, jump))</rule>
      </program>
    </Action>
    <Planning>
      <goal name="potter" perform="live"/>
      <goal name="rest" importance="2" when="unease(U), U > 40" perform="wait(0.5)"/>
    </Planning>
  </agent>
</scenario>)xml";

// Restored services remember nothing of what they may skip.
TEST(Services, RestingConditionsActAsIfEvaluatedInEveryTick) {
  Rehearsal resting(milling_crowd);
  Rehearsal wakeful(milling_crowd);
  while (!resting.world.ended()) {
    resting.tick();
    wakeful.tick();
    wakeful.nodes[0].reincarnate();
    ASSERT_EQ(resting.world.trace(), wakeful.world.trace()) << "tick " << resting.world.tick();
  }
  EXPECT_TRUE(resting.holds("walker_1", "did(access(_, toss)), did(say(yawn)), did(jump)"));
}

}  // namespace
}  // namespace troupe::testing
