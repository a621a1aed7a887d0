<!-- One agent reacts to a bang while a hundred others search for a plan that does not exist. -->
<scenario name="searchers" until="10s">
  <world><dimension x="100" y="5" z="100"/><scene/></world>
  <agent name="thinker" count="100" at="anywhere">
    <KnowledgeBase><beliefs>dial(a, 0). dial(b, 0). dial(c, 0). dial(d, 0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="turn(Dial)">
        <preconditions>dial(Dial, N)</preconditions>
        <effects>-dial(Dial, N), +dial(Dial, N + 2)</effects>
      </ability>
    </Action>
    <Planning><goal name="crack" achieve="dial(a, N), N mod 2 =:= 1" retry="0.1s"/></Planning>
  </agent>
  <agent name="sentry" at="0, 0">
    <Reactions><reaction name="duck" when="hears(_, bang)">animate(duck, 1)</reaction></Reactions>
  </agent>
  <timeline><at time="5s">sound(point(0, 0), bang, 5, 1)</at></timeline>
  <!-- An action chosen in the tick of its percept shows in the world one tick later. -->
  <measure name="ducked_at" first="gesture(sentry, duck)"/>
</scenario>
