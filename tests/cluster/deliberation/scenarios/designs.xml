<!-- An alarm at 1 s finds each design in a search of some 4 s, for a plan that takes 5 s. -->
<scenario name="designs" until="20s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>
  <role name="clerk">
    <KnowledgeBase><beliefs>filed(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="file">
        <preconditions>filed(N)</preconditions>
        <effects>wait(0.1), -filed(N), +filed(N + 1)</effects>
      </ability>
    </Action>
    <Planning budget="2">
      <goal name="work" achieve="filed(40)"/>
      <goal name="answer" importance="2" when="alarm" perform="+answered"/>
    </Planning>
  </role>
  <agent name="none" at="0, 0" is="clerk"><Planning interrupts="none"/></agent>
  <agent name="execution" at="2, 0" is="clerk"><Planning interrupts="execution"/></agent>
  <agent name="planner" at="4, 0" is="clerk"><Planning interrupts="planner"/></agent>
  <agent name="anytime" at="6, 0" is="clerk"><Planning interrupts="anytime"/></agent>

  <timeline>
    <at time="1s">inform(none, alarm), inform(execution, alarm), inform(planner, alarm), inform(anytime, alarm)</at>
  </timeline>

  <expect agent="none" at="20s">achieved(work, W), achieved(answer, A), A >= W</expect>
  <expect agent="execution" at="20s">achieved(work, W), achieved(answer, A), A > 3, A < W - 3</expect>
  <expect agent="planner" at="20s">achieved(work), achieved(answer, A), A < 1.3</expect>
  <expect agent="anytime" at="20s">achieved(work), achieved(answer, A), A < 1.3</expect>
</scenario>
