<!-- Boundaries of range and reach, a coarse tick, and rules that feed each other. -->
<scenario name="corners" until="8s" tick="0.25s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="table" translation="3, 0"><dimension x="1" y="0.8" z="1"/></item>
      <item name="mug" translation="3, 0.8, 0" portable="true"><dimension x="0.1" y="0.1" z="0.1"/></item>
      <item name="chest" translation="43, 0"><dimension x="1" y="1" z="1"/></item>
      <item name="gem" translation="43, 0.5, 0" portable="true"/>
      <item name="at_range" translation="-35, 0"/>
      <item name="at_angle" translation="-37, 3"/>
      <item name="at_reach" translation="-40, -1"/>
      <item name="torch" translation="0.5, -40" portable="true">
        <semanticModel><element name="lit" domain="[true, false]" initial="false"/></semanticModel>
        <accessPoint name="button"><on>set(Self, lit, true)</on></accessPoint>
      </item>
      <item name="candle" translation="0, -40.5" portable="true" lifetime="2s"/>
      <item name="mine" translation="-60, 62"/>
      <item name="pad" translation="-60, 64" solid="false">
        <dimension x="1" y="0.1" z="1"/>
        <semanticModel><element name="steps" initial="0"/></semanticModel>
      </item>
      <item name="mat" translation="80, -80" rotation="0 1 0 0.7854" solid="false" opaque="false"><dimension x="6" y="0.01" z="1"/></item>
      <item name="on_mat" translation="81.5, -81.5"/>
      <item name="off_mat" translation="81.5, -78.5"/>
      <template name="axe" class="axe" lifetime="4s"/>
      <rule when="touching(A, pad), class(A, agent)">add(pad, steps, 1)</rule>
      <rule when="touching(walker, mine)">remove(mine), feel(walker, fear, 10)</rule>
      <rule when="steps(pad, 1)">inform(walker, first)</rule>
      <rule when="time(T), T >= 2">inform(walker, late(T))</rule>
    </scene>
  </world>
  <agent name="ann" at="0, 0"><Planning><goal name="g" perform="walk_to(mug), grasp(mug), release(mug), grasp(mug)"/></Planning></agent>
  <agent name="thief" at="40, 0"><Planning><goal name="g" perform="walk_to(chest), grasp(gem)"/></Planning></agent>
  <agent name="eye" at="-40, 0"><Sensors><sight range="5" angle="90"/></Sensors></agent>
  <agent name="holder" at="0, -40">
    <Sensors><sight angle="10"/></Sensors>
    <Planning><goal name="g" perform="grasp(torch), grasp(candle), step(90, 3), access(torch, button), +lit(torch, true), +holding(torch), -near(torch), +ok"/></Planning>
  </agent>
  <agent name="walker" at="-60, 60"><Emotion><emotion name="fear"/></Emotion><Planning><goal name="g" perform="step(90, 6)"/></Planning></agent>
  <agent name="potato" at="60, 60"><Planning><goal name="g" perform="launch(axe, teen, 30)"/></Planning></agent>
  <agent name="teen" at="70, 60">
    <KnowledgeBase remember="0s"/>
    <Reactions><reaction name="ouch" when="touching(A), class(A, axe)">animate(fall, 1)</reaction></Reactions>
  </agent>
  <agent name="surveyor" at="80, -85"/>
  <agent name="muser" at="60, -60">
    <Body><attribute name="clumsy" initial="100"/></Body>
    <Effectors><effector action="walk_to" fail="clumsy / 100"/></Effectors>
    <KnowledgeBase><beliefs>same(X, X). told(ann, hint(1)). motto('100% <b> &c;').</beliefs></KnowledgeBase>
    <Reasoning><rules>two(1). two(2). distance(far, 99). flagged :- flag.</rules></Reasoning>
    <Emotion><emotion name="joy" initial="10"/></Emotion>
    <Action><ability name="both"><effects>together(wait(2), (wait(0.5), release(mug))), +unreached</effects></ability></Action>
    <Reactions>
      <reaction name="each" when="two(X)">+saw(X), wait(0.2), +after(X)</reaction>
      <reaction name="read" when="told(ann, H)">-told(ann, H), +flag, +got(H)</reaction>
      <reaction name="chain" when="flagged">+chained</reaction>
      <reaction name="age" when="since(flag, S), S >= 1">+aged(S)</reaction>
      <reaction name="self" when="me(Me)">tell(Me, note), say(mine), feel(joy, 2 + 3), wait(0)</reaction>
    </Reactions>
  </agent>
  <timeline>
    <at time="0.3s">inform(eye, between_ticks)</at>
    <at time="3s">order(muser, both)</at>
    <at time="4s">order(muser, walk_to(point(61, -60)))</at>
    <at time="5s">feel(muser, clumsy, -100), order(muser, walk_to(point(62, -60)))</at>
  </timeline>

  <expect agent="ann" by="4s">achieved(g), holding(mug)</expect>
  <expect agent="thief" at="4s">\+ holding(gem), \+ sees(gem)</expect>
  <expect agent="eye" at="0.25s">sees(at_range), sees(at_angle), near(at_reach), class(at_reach, _), \+ between_ticks</expect>
  <expect agent="eye" at="0.5s">between_ticks</expect>
  <expect agent="holder" at="4s">ok, \+ holding(candle), \+ class(candle, _), near(torch), lit(torch, true), \+ failed(_, _)</expect>
  <expect agent="walker" at="6s">fear(10.0), first, late(2.0), count(late(_), 1)</expect>
  <expect at="6s">steps(pad, 1), \+ class(mine, _), findall(T, inside(T, mat), [on_mat])</expect>
  <expect agent="surveyor" at="0">findall(T, inside(T, mat), [on_mat])</expect>
  <expect agent="teen" at="6s">count(did(animate(fall, 1), _), 1), \+ class(_, axe)</expect>
  <expect agent="muser" at="3s">same(1, 1), \+ same(1, 2), \+ told(ann, _), got(hint(1)), chained, motto(M), atom_length(M, 12)</expect>
  <expect agent="muser" at="3s">saw(1), saw(2), after(1), after(2), distance(far, 99), \+ distance(muser, _), count(aged(_), 1)</expect>
  <expect agent="muser" at="3s">told(muser, note), \+ hears(_, _), did(feel(joy, 5)), joy(15.0), did(wait(0))</expect>
  <expect agent="muser" at="8s">failed(both, not_held), \+ did(wait(2)), \+ failed(wait(2), _), \+ unreached</expect>
  <expect agent="muser" at="8s">failed(walk_to(point(61, -60)), fumbled), did(walk_to(point(62, -60)))</expect>
</scenario>
