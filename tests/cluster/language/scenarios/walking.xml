<!-- Walking, stepping and turning, and how each fails. -->
<scenario name="walking" until="16s">
  <world>
    <dimension x="200" y="5" z="60"/>
    <scene>
      <item name="wall" translation="3, 0" opaque="false"><dimension x="0.4" y="3" z="6"/></item>
      <item name="goal" translation="6, 0"/>
      <item name="north" translation="40, 2"><dimension x="4.4" y="1" z="0.4"/></item>
      <item name="south" translation="40, -2"><dimension x="4.4" y="1" z="0.4"/></item>
      <item name="east" translation="42, 0"><dimension x="0.4" y="1" z="4.4"/></item>
      <item name="west" translation="38, 0"><dimension x="0.4" y="1" z="4.4"/></item>
      <item name="egg" translation="40, 1, 0"/>
      <item name="hidden" translation="-90, 25"/>
      <item name="wallet" translation="-90, -25"/>
      <item name="cart" translation="-30, 25"><dimension x="1" y="1" z="5"/></item>
      <item name="rock" translation="70, 20"><dimension x="2" y="2" z="2"/></item>
      <item name="stump" translation="20, 20"><dimension x="1" y="1" z="1"/></item>
      <item name="hare" translation="-55, -20" velocity="0.5, 0, 0"/>
      <item name="screen" translation="72, -20"><dimension x="0.2" y="3" z="4"/></item>
      <item name="pipe" translation="75, -20" portable="true"/>
    </scene>
  </world>
  <agent name="round" at="0, 0"><Planning><goal name="g" perform="walk_to(goal), walk_to(point(6, 3)), turn_to(point(6, -9)), jump"/></Planning></agent>
  <agent name="outside" at="34, 0"><Planning><goal name="g" perform="walk_to(egg)" retry="1h"/></Planning></agent>
  <agent name="lost" at="-20, 10"><Planning><goal name="g" perform="walk_to(hidden)" retry="1h"/></Planning></agent>
  <agent name="wrong" at="-20, -10">
    <Sensors><sight range="3"/></Sensors>
    <KnowledgeBase><beliefs>at(wallet, -12, 0, -10).</beliefs></KnowledgeBase>
    <Planning><goal name="g" perform="walk_to(wallet)" retry="1h"/></Planning>
  </agent>
  <agent name="right" at="70, -20">
    <KnowledgeBase><beliefs>at(pipe, 75, 0, -20).</beliefs></KnowledgeBase>
    <Planning><goal name="g" perform="walk_to(pipe), grasp(pipe)"/></Planning>
  </agent>
  <agent name="edge" at="97, 0"><Planning><goal name="g" perform="step(0, 10)" retry="1h"/></Planning></agent>
  <agent name="bump" at="17, 20"><Planning><goal name="g" perform="step(0, 10)" retry="1h"/></Planning></agent>
  <agent name="square" at="60, 0"><Body speed="2"/><Planning><goal name="g" perform="step(90, 2), step(-180, 1 + 1)"/></Planning></agent>
  <agent name="detour" at="-45, 0"><Planning><goal name="g" perform="walk_to(point(-35, 0))"/></Planning></agent>
  <agent name="stuck" at="70.2, 20"/>
  <agent name="left" at="-75, 0"><Planning><goal name="g" perform="walk_to(point(-65, 0))"/></Planning></agent>
  <agent name="other" at="-65, 0"><Planning><goal name="g" perform="walk_to(point(-75, 0))"/></Planning></agent>
  <agent name="hound" at="-60, -20"><Planning><goal name="g" perform="walk_to(hare)"/></Planning></agent>
  <agent name="idler" at="0, -20"><Planning><goal name="g" perform="wander"/></Planning></agent>
  <agent name="rover" at="0, 20"><Body speed="30"/><Planning><goal name="g" perform="walk_to(anywhere)"/></Planning></agent>
  <agent name="twin" count="2" at="-90, 10"/>
  <agent name="ghost" count="2" at="-90, -10"><Body solid="false"/></agent>
  <timeline><at time="1s">move(cart, point(-40, 0))</at></timeline>

  <expect during="0..16s">at(round, X, _, Z), \+ (abs(X - 3) < 0.45, abs(Z) < 3)</expect>
  <expect agent="round" by="16s">did(walk_to(goal), T), time(T), near(goal)</expect>
  <expect agent="round" at="16s">achieved(g), distance(point(6, 3), D), D =< 0.1, facing(F), abs(F - 270) < 1, at(round, _, 0.0, _)</expect>
  <expect agent="outside" by="16s">failed(walk_to(egg), no_path)</expect>
  <expect agent="lost" at="1s">failed(walk_to(hidden), unknown_place)</expect>
  <expect agent="wrong" by="8s">failed(walk_to(wallet), not_there), \+ at(wallet, _, _, _), at(wrong, X, _, _), X > -15.5</expect>
  <expect agent="right" by="8s">holding(pipe)</expect>
  <expect during="0..16s">at(edge, X, _, _), X =< 100</expect>
  <expect agent="edge" by="4s">failed(step(0, 10), blocked)</expect>
  <expect agent="bump" by="4s">failed(step(0, 10), blocked), at(bump, X, _, _), X < 19.21, X > 19</expect>
  <expect agent="square" at="2.3s">did(step(-180, 2)), distance(point(58, 2), D), D < 0.01, facing(F), F =:= 180</expect>
  <expect agent="detour" by="12s">achieved(g), \+ failed(_, _)</expect>
  <expect during="1s..16s">at(detour, X, _, Z), \+ (abs(X + 40) < 0.7, abs(Z) < 2.5)</expect>
  <expect by="3s">at(stuck, X, _, Z), max(abs(X - 70), abs(Z - 20)) > 1.25</expect>
  <expect during="0..16s">distance(left, other, D), D > 0.5</expect>
  <expect agent="left" by="10s">achieved(g)</expect>
  <expect agent="other" by="10s">achieved(g)</expect>
  <expect agent="hound" by="6s">achieved(g), near(hare)</expect>
  <expect agent="idler" at="10s">did(wander), distance(point(0, -20), D), D > 0, D =< 10.1</expect>
  <expect agent="rover" by="8s">did(walk_to(anywhere))</expect>
  <expect at="3s">distance(twin_1, twin_2, D), D > 0.55, distance(ghost_1, ghost_2, 0.0)</expect>
</scenario>
