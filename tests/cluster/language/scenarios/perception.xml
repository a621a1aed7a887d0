<!-- Sight, memory, hearing, nearness and the world's last word. -->
<scenario name="perception" until="8s">
  <world>
    <dimension x="400" y="10" z="400"/>
    <scene>
      <item name="fence" translation="3, 0"><dimension x="0.2" y="1.2" z="6"/></item>
      <item name="pebble" translation="3.5, 0"/>
      <item name="pole" translation="3.5, 1"><dimension x="0.1" y="1.3" z="0.1"/></item>
      <item name="kite" translation="19, 9, 0"/>
      <item name="beyond_bob" translation="-6, 1.5, 0"/>

      <item name="hat" class="hat" translation="55, 0"><semanticModel><element name="colour" initial="red"/></semanticModel></item>
      <item name="cap" class="hat" translation="55, 2"><semanticModel><element name="colour" initial="red"/></semanticModel></item>
      <item name="bag" class="hat" translation="55, -2"/>

      <item name="glass" translation="100.5, 0" opaque="false"><dimension x="0.1" y="3" z="4"/></item>
      <item name="ring" translation="100.8, 0" portable="true"/>
      <item name="shoe" class="shoe" translation="99.3, 0"><semanticModel><element name="colour" initial="tan"/></semanticModel></item>
      <item name="nest" translation="100, 6, 0.8"/>

      <item name="wall" translation="-98, 0"><dimension x="0.2" y="4" z="10"/></item>
      <item name="key" class="key" translation="-94, 0"><semanticModel><element name="colour" initial="gold"/></semanticModel></item>
      <item name="lost" translation="-150, 50"/>
      <item name="puddle" translation="-100, 0" solid="false" opaque="false"><dimension x="1" y="0.2" z="1"/></item>
    </scene>
  </world>
  <agent name="ann" at="0, 0"/>
  <agent name="bob" at="-3, 0"><Body radius="1" height="3"/></agent>
  <agent name="mouse" at="0, 1"><Body height="0.3"/></agent>
  <agent name="brief" at="50, 0"><Sensors><sight range="10" angle="90"/></Sensors><KnowledgeBase remember="2s"/></agent>
  <agent name="long" at="50, 1"><Sensors><sight range="10" angle="90"/></Sensors></agent>
  <agent name="shopper" at="100, 0"><Sensors><sight angle="60"/></Sensors></agent>
  <agent name="owner" at="-100, 0">
    <Sensors><hearing range="5"/></Sensors>
    <KnowledgeBase><beliefs>at(key, -94, 0, 0). colour(key, iron). at(lost, -103, 0, 0). class(lost, sock).</beliefs></KnowledgeBase>
  </agent>
  <agent name="crier" at="-96, 0"/>
  <agent name="deaf" at="-96, 2"><Sensors><hearing miss="1"/><sight miss="1"/></Sensors></agent>
  <agent name="blurry" at="150, 0"><Sensors><sight noise="0.5"/></Sensors></agent>
  <agent name="model" at="155, 0"/>
  <timeline>
    <at time="1s">move(hat, point(55, 80)), order(crier, say(oyez)), order(shopper, grasp(ring))</at>
    <at time="2s">order(brief, turn_to(point(0, 0))), order(long, turn_to(point(0, 1)))</at>
    <at time="3s">set(cap, colour, blue), remove(bag), sound(key, far, 50, 1), sound(point(-100, 4), faint, 3, 1)</at>
    <at time="4s">inform(shopper, colour(shoe, pink)), forget(shopper, class(shoe, _)), inform(shopper, sees(nest))</at>
    <at time="5s">order(long, turn_to(point(60, 1))), move(owner, point(-92, 0))</at>
  </timeline>

  <expect agent="ann" at="0">\+ sees(pebble), sees(pole), sees(fence), sees(kite), sees(beyond_bob), sees(bob)</expect>
  <expect agent="mouse" at="0">\+ sees(pole), sees(ann), near(ann)</expect>
  <expect agent="ann" during="0..8s">\+ sees(ann), \+ near(ann), \+ touching(ann), class(ann, agent), at(ann, 0.0, 0.0, 0.0), count(at(ann, _, _, _), 1)</expect>
  <expect agent="long" at="1s">\+ sees(hat), \+ at(hat, _, _, _), class(hat, hat), colour(hat, red)</expect>
  <expect agent="brief" at="2.8s">class(hat, hat)</expect>
  <expect agent="brief" at="3.2s">\+ class(hat, _), \+ colour(hat, _)</expect>
  <expect agent="brief" during="2.2s..3.9s">\+ sees(cap), colour(cap, red), at(bag, 55.0, _, _)</expect>
  <expect agent="brief" at="4.3s">\+ class(_, hat), \+ colour(_, _), \+ at(cap, _, _, _), at(brief, _, _, _)</expect>
  <expect agent="long" at="4.9s">colour(cap, red), at(bag, _, _, _), since(colour(cap, red), S), abs(S - 4.9) < 0.01</expect>
  <expect agent="long" at="5.3s">colour(cap, blue), \+ colour(cap, red), \+ at(bag, _, _, _), since(sees(cap), S), S < 0.3</expect>
  <expect agent="shopper" at="0">sees(ring), \+ near(ring), near(glass), near(shoe), colour(shoe, tan), at(shoe, _, _, _), near(nest)</expect>
  <expect agent="shopper" at="2s">failed(grasp(ring), out_of_reach)</expect>
  <expect agent="shopper" at="4.2s">findall(C, colour(shoe, C), [tan]), class(shoe, shoe)</expect>
  <expect agent="owner" during="0.1..4.9s">distance(key, D), D =:= 6, colour(key, iron), \+ sees(key), \+ at(lost, _, _, _), class(lost, sock), touching(puddle)</expect>
  <expect agent="owner" at="5s">findall(C, colour(key, C), [gold]), count(at(key, _, _, _), 1), \+ touching(_)</expect>
  <expect agent="owner" during="1.2s..1.9s">hears(crier, oyez), \+ sees(crier)</expect>
  <expect agent="owner" during="2.3s..8s">\+ hears(_, _)</expect>
  <expect agent="crier" during="0..2.9s">\+ hears(_, _)</expect>
  <expect agent="crier" during="3s..3.9s">hears(key, far)</expect>
  <expect agent="crier" at="4.1s">\+ hears(_, _)</expect>
  <expect agent="deaf" during="0..8s">\+ hears(_, _), \+ sees(_)</expect>
  <expect agent="blurry" during="0..8s">at(model, X, _, Z), abs(X - 155) < 2.5, abs(Z) < 2.5, X =\= 155, at(blurry, 150.0, _, 0.0), count(at(model, _, _, _), 1)</expect>
  <expect at="0">touching(owner, puddle), touching(puddle, owner), \+ touching(X, X)</expect>
</scenario>
