<!-- Orders go ahead of reactions, reactions go by priority, and a thought disturbs nothing. -->
<scenario name="precedence" until="16s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <agent name="ann" at="0, 0">
    <Reactions>
      <reaction name="low" when="hears(_, knock)" priority="1">animate(listen, 2)</reaction>
      <reaction name="same" when="hears(_, rattle)" priority="1">animate(frown, 1)</reaction>
      <reaction name="high" when="alarm" priority="5">animate(jump, 1)</reaction>
    </Reactions>
  </agent>
  <agent name="bob" at="3, 0">
    <Reactions><reaction name="muse" when="hears(_, What)">+noticed(What)</reaction></Reactions>
    <Planning><goal name="rest" perform="wait(3)"/></Planning>
  </agent>
  <timeline>
    <at time="1s">sound(point(0, 0), knock, 10, 0.5)</at>
    <at time="1.5s">sound(point(0, 0), rattle, 10, 0.5)</at>
    <at time="2s">inform(ann, alarm)</at>
    <at time="8s">sound(point(0, 0), knock, 10, 0.5)</at>
    <at time="9s">order(ann, animate(bow, 1)), order(ann, animate(wave, 1))</at>
  </timeline>
  <expect agent="ann" at="1s">doing(animate(listen, _))</expect>
  <expect agent="ann" at="7s">
    did(animate(jump, _), J), did(animate(listen, _), L), did(animate(frown, _), F),
    abs(J - 3) < 0.25, abs(L - 5) < 0.35, F > L, count(did(animate(listen, _)), 1)
  </expect>
  <expect agent="ann" at="16s">
    did(animate(bow, _), B), did(animate(wave, _), W), did(animate(listen, _), L), B < 10.3, B < W, W < L
  </expect>
  <expect agent="bob" at="3.2s">noticed(knock), noticed(rattle), achieved(rest)</expect>
</scenario>
