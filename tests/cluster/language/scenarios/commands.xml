<!-- Commands on the world and on agents. -->
<scenario name="commands" until="12s">
  <world>
    <dimension x="60" y="5" z="60"/>
    <scene>
      <spawnLocation name="home" location="0, 0"/>
      <spawnLocation name="field" location="0, 6"/>
      <item name="cup" class="cup" translation="0.5, 0" portable="true"/>
      <item name="coin" class="coin" translation="20.5, 0" portable="true"/>
      <item name="lamp" class="lamp" translation="-20, 3">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/><element name="heat" initial="0.5"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on), feel(Actor, pride, 10), sound(Self, click(Actor), 5, 0.3)</on></accessPoint>
      </item>
      <template name="gift" class="gift" portable="true"/>
    </scene>
  </world>
  <agent name="ann">
    <KnowledgeBase><beliefs>likes(tea). likes(jam). hates(rain).</beliefs></KnowledgeBase>
    <Emotion><emotion name="fear" max="50"/></Emotion>
    <Reactions><reaction name="fuss" when="hears(world, bang)" priority="99">wait(3), +fussed</reaction></Reactions>
  </agent>
  <agent name="bob" at="20, 0"><Planning><goal name="take" perform="grasp(coin)"/></Planning></agent>
  <agent name="cat" at="-20, 0">
    <Emotion><emotion name="pride"/></Emotion>
    <Action><ability name="light(L)"><preconditions>power(L, off)</preconditions><effects>walk_to(L), access(L, switch), +power(L, on)</effects></ability></Action>
    <Planning><goal name="rest" importance="1000000" perform="wait(4)"/></Planning>
  </agent>
  <agent name="dan" at="22, 3"/>
  <timeline>
    <at time="0s">inform(ann, early)</at>
    <at time="1s">forget(ann, likes(_)), inform(ann, likes(gin)), feel(ann, fear, 80), guide(cat, power(lamp, on))</at>
    <at time="1s">forget(ann, early), inform(ann, early), inform(ann, gone), forget(ann, gone)</at>
    <at time="2s">feel(ann, fear, -20), sound(point(1, 1), bang, 5, 0.2), add(lamp, heat, -2)</at>
    <at time="2.5s">order(ann, (grasp(cup), +obeyed))</at>
    <at time="3s">move(bob, point(20, 5))</at>
    <at time="4s">remove(cup), remove(bob)</at>
    <at time="7s">move(ann, field), sound(home, knock, 10, 1), sound(dan, cough, 3, 1)</at>
    <at time="8s">findall(A, class(A, agent), As), length(As, N), N > 2, inform(ann, company(N)), spawn(gift, ann)</at>
    <at time="9s">order(ann, walk_to(home)), move(dan, anywhere)</at>
    <at time="10s">1 > 2, inform(ann, never)</at>
  </timeline>

  <expect agent="ann" during="0..12s">early, \+ gone, \+ never</expect>
  <expect agent="ann" at="1s">findall(X, likes(X), [gin]), hates(rain), fear(50.0)</expect>
  <expect agent="ann" at="2s">fear(30.0), hears(world, bang)</expect>
  <expect at="2s">heat(lamp, -1.5)</expect>
  <expect agent="ann" at="2.7s">holding(cup), obeyed, \+ fussed</expect>
  <expect agent="ann" by="6s">fussed</expect>
  <expect agent="ann" at="4s">\+ holding(_), \+ holds(ann, _), \+ class(cup, _)</expect>
  <expect at="3s">holds(bob, coin), at(coin, 20.0, _, 5.0)</expect>
  <expect at="4s">\+ holds(_, _), \+ class(bob, _), at(coin, 20.0, 0.0, 5.0)</expect>
  <expect agent="dan" at="3.5s">holds(bob, coin)</expect>
  <expect agent="dan" at="4s">\+ class(bob, _), \+ holds(_, _), sees(coin)</expect>
  <expect agent="cat" at="1.5s">intends(guidance), desires(rest), \+ intends(rest), doing(light(lamp)), doing(walk_to(lamp))</expect>
  <expect agent="cat" by="4s">achieved(guidance), pride(10.0), hears(lamp, click(cat))</expect>
  <expect agent="cat" by="8s">achieved(rest, T), T > 6, count(did(wait(4), _), 1), \+ failed(_, _)</expect>
  <expect agent="ann" at="7s">at(ann, 0.0, 0.0, 6.0), hears(world, knock)</expect>
  <expect agent="dan" during="7s..8s">\+ hears(_, _)</expect>
  <expect agent="ann" at="8s">company(3), class(G, gift), near(G)</expect>
  <expect agent="ann" at="10s">doing(walk_to(home)), facing(F), abs(F - 270) < 1</expect>
</scenario>
