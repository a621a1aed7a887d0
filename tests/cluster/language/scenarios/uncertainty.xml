<!-- Graded beliefs, the ontology and state estimation. -->
<scenario name="uncertainty" until="10s">
  <world>
    <scene>
      <item name="p" class="post" count="6" translation="${i + 1}, 0"/>
      <item name="rex" class="wolf" translation="0, 9"><semanticModel><element name="fur" initial="grey"/></semanticModel></item>
      <item name="ball" class="ball" translation="-10, 0, -5" velocity="2, 0, 0"/>
    </scene>
  </world>
  <agent name="ann">
    <Sensors><sight range="30"/></Sensors>
    <KnowledgeBase>
      <ontology>
        is_a(wolf, canine, 0.9). is_a(canine, threat, 0.4). is_a(wolf, predator, 0.8). is_a(predator, threat, 0.7).
        is_a(threat, wolf, 0.1). has(predator, teeth, 0.6). has(wolf, fur(grey), 0.95). has(canine, tame, 0.3).
      </ontology>
    </KnowledgeBase>
    <Perception><fuzzy name="nearby(T)" of="D" when="distance(T, D)" shape="0, 0, 2, 6"/></Perception>
    <Reasoning><rules>danger(X) :- sees(X), kind_of(X, threat).</rules></Reasoning>
    <Reactions><reaction name="shout" when="danger(X), nearby(X)">say(help(X))</reaction></Reactions>
  </agent>
  <agent name="tracker" at="0, -10">
    <Sensors><sight range="40" noise="0.4"/></Sensors>
    <Perception><estimate class="ball" accel="0.05"/></Perception>
  </agent>
  <timeline><at time="3s">move(rex, point(0, 3))</at></timeline>

  <expect agent="ann" at="0">degree(nearby(p_1), 1.0), degree(nearby(p_2), 0.75), nearby(p_3), \+ nearby(p_4), degree(nearby(p_4), 0.25)</expect>
  <expect agent="ann" at="0">findall(P, (nearby(P), class(P, post)), [p_1, p_2, p_3])</expect>
  <expect agent="ann" at="0">\+ (degree(nearby(p_6), D), D > 0)</expect>
  <expect agent="ann" at="1s">degree(kind_of(rex, wolf), A), A =:= 1, degree(kind_of(rex, threat), B), B =:= 0.7, degree(feature(rex, teeth), C), C =:= 0.6</expect>
  <expect agent="ann" at="1s">\+ feature(rex, tame), degree(feature(rex, tame), 0.3), kind_of(wolf, threat), \+ kind_of(canine, threat), \+ kind_of(p_1, threat)</expect>
  <expect agent="ann" at="1s">findall(C, kind_of(rex, C), L), msort(L, [canine, predator, threat, wolf])</expect>
  <expect agent="ann" at="10s">degree(feature(wolf, fur(grey)), D), D >= 0.95, did(say(help(rex)), T), abs(T - 3.1) < 0.01, count(did(say(_), _), 1)</expect>
  <expect agent="tracker" during="6s..10s">velocity(ball, VX, _, VZ), abs(VX - 2) < 0.15, abs(VZ) < 0.15, time(T), at(ball, X, _, _), abs(X + 10 - 2 * T) < 0.3, \+ velocity(rex, _, _, _)</expect>
</scenario>
