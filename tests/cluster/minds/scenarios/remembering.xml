<!-- Memories fade after `remember`, a place is disproved by sight, and last_seen outlasts it. -->
<scenario name="remembering" until="20s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene>
      <item name="cat" class="cat" translation="3, 0, 0"/>
      <item name="key" class="key" translation="-30, 0, 30"/>
    </scene>
  </world>
  <agent name="ann" at="0, 0">
    <Sensors><sight range="5"/></Sensors>
    <KnowledgeBase remember="4s"/>
  </agent>
  <agent name="bob" at="0, 20">
    <Sensors><sight range="3"/></Sensors>
    <KnowledgeBase><beliefs>at(key, 9, 0, 20).</beliefs></KnowledgeBase>
    <Planning><goal name="find" perform="walk_to(key)" retry="60s"/></Planning>
  </agent>
  <timeline>
    <at time="2s">move(cat, point(30, 0)), sound(point(1, 2), miaow, 10, 1)</at>
  </timeline>
  <expect agent="ann" at="1.5s">since(sees(cat), S), abs(S - 1.5) < 0.01, heading(cat, _)</expect>
  <expect agent="ann" at="4s">class(cat, cat), \+ at(cat, _, _, _), last_seen(cat, X, _, T), X =:= 3, abs(T - 1.9) < 0.01</expect>
  <expect agent="ann" at="4s">\+ hears(_, _), heard_at(world, miaow, X, Z), X =:= 1, Z =:= 2</expect>
  <expect agent="ann" at="8s">\+ class(cat, _), \+ last_seen(_, _, _, _), \+ heard_at(_, _, _, _)</expect>
  <expect agent="bob" at="1s">distance(key, D), D < 9</expect>
  <expect agent="bob" at="20s">failed(walk_to(key), not_there), \+ at(key, _, _, _)</expect>
</scenario>
