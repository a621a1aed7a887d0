<!-- A search that cannot end holds up neither another agent nor its own agent's reactions. -->
<scenario name="slices" until="4s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="counter">
    <KnowledgeBase><beliefs>sheep(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="count_one"><preconditions>sheep(N)</preconditions><effects>-sheep(N), +sheep(N + 1)</effects></ability>
    </Action>
    <Reactions><reaction name="start" when="hears(_, bang), sheep(_)">say(eek)</reaction></Reactions>
  </role>
  <agent name="a_thinker" at="0, 0" is="counter">
    <Planning budget="300"><goal name="sleep" achieve="sheep(N), N < 0"/></Planning>
  </agent>
  <agent name="neighbour" at="2, 0" is="counter">
    <Planning budget="300"><goal name="doze" when="hears(_, lullaby)" achieve="sheep(20)"/></Planning>
  </agent>
  <timeline>
    <at time="1s">sound(point(0, 0), lullaby, 10, 0.1)</at>
    <at time="2s">sound(point(0, 0), bang, 10, 0.1)</at>
  </timeline>
  <expect agent="a_thinker" during="0.1s..4s">intends(sleep), sheep(0)</expect>
  <expect agent="a_thinker" at="2.1s">did(say(eek))</expect>
  <expect agent="neighbour" at="1s">sheep(20)</expect>
</scenario>
