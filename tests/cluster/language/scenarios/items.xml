<!-- Shapes, elements, bindings, access points, flight and lifetimes. -->
<scenario name="items" until="6s">
  <world>
    <dimension x="200" y="10" z="200"/>
    <scene>
      <item name="shed" translation="3, -40">
        <dimension x="0" y="0" z="0"/>
        <virtualModel><element class="X3D" source="parts/shed.x3d"/></virtualModel>
        <semanticModel>
          <element name="state" domain="[up, down]" initial="up">
            <binding class="X3D" target="slab.translation">
              <valueBinding semanticValue="up" virtualValue="0 1.5 0"/>
              <valueBinding semanticValue="down" virtualValue="0 -2 0"/>
            </binding>
          </element>
        </semanticModel>
      </item>
      <item name="behind_shed" translation="6, -40"/>
      <item name="turned" translation="3, 40" rotation="0 1 0 1.5708"><dimension x="4" y="3" z="0.2"/></item>
      <item name="behind_turned" translation="6, 42"/>
      <item name="grown" translation="63, 0" scale="1, 4, 8"><dimension x="0.5" y="1" z="0.5"/></item>
      <item name="behind_grown" translation="66, 2"/>
      <item name="crate" translation="-57, 0" portable="true"><dimension x="1" y="3" z="3"/></item>
      <item name="behind_crate" translation="-54, 0"/>
      <item name="lift" translation="10, 10">
        <semanticModel>
          <element name="floor" domain="[low, high]" initial="high">
            <binding class="Item" target="translation">
              <valueBinding semanticValue="low" virtualValue="10, 0, 10"/>
              <valueBinding semanticValue="high" virtualValue="10, 3, 10"/>
            </binding>
          </element>
          <element name="gear" domain="[3, 2, 1]" initial="2" default="0"/>
          <element name="mode" domain="[a, b, c]" default="2"/>
          <element name="load" initial="bag(sand, [1, 2])"/>
        </semanticModel>
      </item>
      <item name="bench" translation="0, 4">
        <dimension x="10" y="1" z="1"/>
        <semanticModel><element name="user" initial="nobody"/><element name="uses" initial="0"/></semanticModel>
        <accessPoint name="whole"><on when="uses(Self, N), N < 1">set(Self, user, Actor), set(Self, uses, N + 1)</on>
          <on when="uses(Self, 1)">add(Self, uses, 10)</on></accessPoint>
        <accessPoint name="end" position="5, 1, 0"><on>add(Self, uses, 100)</on></accessPoint>
        <accessPoint name="remote" position="5, 1, 0" reach="8"><on>add(Self, uses, 1000)</on></accessPoint>
        <accessPoint name="top" position="3, 1, 0" size="6, 0, 1"><on>add(Self, uses, 10000)</on></accessPoint>
      </item>
      <item name="bolt" translation="-10, 1, 20" velocity="50, 0, 0" lifetime="1s"/>
      <item name="pane" translation="2, 20"><dimension x="0.1" y="3" z="2"/></item>
      <item name="balloon" translation="20, 0, 20" velocity="0, 1, 0"/>
      <template name="puff" class="smoke" lifetime="1s"/>
      <rule when="class(S, smoke), at(S, X, _, _), X > 29">sound(S, hiss, 100, 0.5)</rule>
    </scene>
  </world>
  <agent name="a" at="0, -40"/>
  <agent name="b" at="0, 40"/>
  <agent name="c" at="60, 0"/>
  <agent name="d" at="-60, 0"><Planning><goal name="through" perform="step(0, 5)"/></Planning></agent>
  <agent name="sitter" at="0, 2.8"/>
  <agent name="dog" at="1, 2.8">
    <Body class="dog" height="0.5">
      <semanticModel><element name="mood" domain="[calm, glad]" initial="calm"/></semanticModel>
      <accessPoint name="head"><on when="class(Actor, agent)">set(Self, mood, glad), inform(Self, friend(Actor))</on></accessPoint>
    </Body>
  </agent>
  <timeline>
    <at time="1s">set(shed, state, down), move(lift, point(10, 0, 10)), reset(lift, gear), order(sitter, access(bench, whole))</at>
    <at time="1.5s">order(sitter, access(bench, whole)), set(lift, mode, a)</at>
    <at time="2s">order(sitter, access(bench, whole)), set(lift, floor, high), reset(lift, mode)</at>
    <at time="2.5s">order(sitter, access(bench, end))</at>
    <at time="3s">order(sitter, (access(bench, remote), access(bench, top), access(dog, head)))</at>
    <at time="4s">spawn(puff, point(1, 1)), spawn(puff, lift), spawn(puff, named, point(30, 0))</at>
  </timeline>

  <expect agent="a" during="0..0.9">sees(shed), \+ sees(behind_shed)</expect>
  <expect agent="a" at="1s">sees(behind_shed)</expect>
  <expect agent="b" at="0">sees(turned), \+ sees(behind_turned)</expect>
  <expect agent="c" at="0">sees(grown), \+ sees(behind_grown)</expect>
  <expect agent="d" at="0">sees(behind_crate)</expect>
  <expect agent="d" by="4s">did(step(0, 5))</expect>
  <expect at="0">floor(lift, high), at(lift, _, 3.0, _), gear(lift, 2), mode(lift, c), load(lift, bag(sand, [1, 2])), \+ class(_, smoke)</expect>
  <expect at="1s">floor(lift, low), gear(lift, 3)</expect>
  <expect at="2s">at(lift, _, 3.0, _), mode(lift, c)</expect>
  <expect at="1.4s">user(bench, sitter), uses(bench, 1)</expect>
  <expect at="2.9s">uses(bench, 11)</expect>
  <expect at="4s">uses(bench, 11011), mood(dog, glad)</expect>
  <expect agent="sitter" at="4s">failed(access(bench, whole), refused), failed(access(bench, end), out_of_reach), mood(dog, glad), class(dog, dog)</expect>
  <expect agent="dog" at="4s">mood(dog, glad), class(dog, dog), friend(sitter)</expect>
  <expect at="0">at(bolt, -10.0, 1.0, 20.0)</expect>
  <expect at="0.3s">touching(bolt, pane), touching(pane, bolt), at(bolt, X, 1.0, _), abs(X - 5) < 0.001</expect>
  <expect during="0.4s..0.9s">class(bolt, _), \+ touching(bolt, _)</expect>
  <expect at="1.1s">\+ class(bolt, _), \+ at(bolt, _, _, _)</expect>
  <expect at="5s">at(balloon, _, Y, _), abs(Y - 5) < 0.001</expect>
  <expect during="4s..4.9s">setof(S, class(S, smoke), L), length(L, 3), at(named, 30.0, _, _)</expect>
  <expect at="5.1s">\+ class(_, smoke)</expect>
  <expect agent="dog" during="0..6s">\+ hears(_, hiss)</expect>
</scenario>
