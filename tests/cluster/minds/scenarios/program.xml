<!-- A teleo-reactive program follows its rules, restarts what ends, and ends on `done`. -->
<scenario name="program" until="20s">
  <world>
    <dimension x="40" y="5" z="40"/>
    <scene><item name="ball" class="ball" translation="12, 0, 0" portable="true"/></scene>
  </world>
  <agent name="dog" at="0, 0">
    <KnowledgeBase><beliefs>barks(0).</beliefs></KnowledgeBase>
    <Action>
      <program name="fetch(Toy)">
        <rule when="holding(Toy)">done</rule>
        <rule when="excited">animate(bark, 0.5), check(barks(N)), -barks(N), +barks(N + 1)</rule>
        <rule when="near(Toy)">grasp(Toy)</rule>
        <rule>walk_to(Toy)</rule>
      </program>
    </Action>
    <Reactions><reaction name="proud" when="doing(walk_to(_))">+has_run</reaction></Reactions>
    <Planning><goal name="play" perform="fetch(ball)"/></Planning>
  </agent>
  <timeline>
    <at time="2s">inform(dog, excited)</at>
    <at time="4s">forget(dog, excited)</at>
  </timeline>
  <expect during="2.2s..4s">at(dog, X, _, _), X > 2.7, X < 3.3</expect>
  <expect agent="dog" at="3s">doing(fetch(ball)), \+ doing(walk_to(_)), \+ did(walk_to(_)), \+ failed(_, _)</expect>
  <expect agent="dog" at="5s">barks(3), doing(walk_to(ball)), intends(play), desires(play)</expect>
  <expect agent="dog" at="20s">did(fetch(ball)), achieved(play), has_run, \+ doing(_), \+ desires(_)</expect>
</scenario>
