<!-- A counter or a list that could grow without end does not delay a short plan. -->
<scenario name="growing" until="3s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <agent name="counter" at="0, 0">
    <KnowledgeBase><beliefs>laps(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="lap">
        <preconditions>laps(N), succ(N, M)</preconditions>
        <effects>wait(1), -laps(N), +laps(M)</effects>
      </ability>
    </Action>
    <Planning budget="500"><goal name="g" achieve="laps(2)"/></Planning>
  </agent>
  <agent name="rambler" at="2, 0">
    <KnowledgeBase><beliefs>trail([a]). road(a, b). road(b, a). road(b, c). road(c, b).</beliefs></KnowledgeBase>
    <Action>
      <ability name="go(To)">
        <preconditions>trail([From|Rest]), road(From, To)</preconditions>
        <effects>wait(1), -trail(_), +trail([To, From|Rest])</effects>
      </ability>
    </Action>
    <Planning budget="500"><goal name="g" achieve="trail([c|_])"/></Planning>
  </agent>

  <expect agent="counter" at="3s">achieved(g, T), T < 2.25</expect>
  <expect agent="rambler" at="3s">achieved(g, T), T < 2.25</expect>
</scenario>
