<!-- When instances of a goal begin and end. -->
<scenario name="instances" until="14s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="cart" class="cart" translation="0, 0, 43" velocity="0.5, 0, 0"/>
      <item name="near_bun" class="bun" translation="3, 0, 90" portable="true"/>
      <item name="far_bun" class="bun" translation="-6, 0, 90" portable="true"/>
    </scene>
  </world>

  <!-- An instance outlives its solution, and a solution that comes back adopts another. -->
  <agent name="porter" at="0, 0">
    <Planning><goal name="answer" when="knock" perform="wait(3)"/></Planning>
  </agent>
  <expect agent="porter" at="14s">findall(T, achieved(answer, T), [A, B]), abs(A - 4) < 0.25, abs(B - 7) < 0.35</expect>

  <!-- A float that changes makes no new solution, unless the key names it. -->
  <agent name="watcher" at="0, 40">
    <Planning><goal name="look" when="distance(cart, D)" perform="+looked"/></Planning>
  </agent>
  <agent name="logger" at="2, 40">
    <Planning><goal name="look" when="distance(cart, D)" key="D" perform="+looked"/></Planning>
  </agent>
  <expect agent="watcher" at="14s">count(achieved(look, _), 1)</expect>
  <expect agent="logger" at="1s">count(achieved(look, _), N), N >= 9</expect>

  <!-- Importance follows the variables of `when`. -->
  <agent name="glutton" at="0, 90">
    <Planning>
      <goal name="eat" when="class(B, bun), distance(B, D)" importance="20 - D" perform="walk_to(B), grasp(B)"/>
    </Planning>
  </agent>
  <expect agent="glutton" at="14s">did(grasp(near_bun), N), did(grasp(far_bun), F), N < F, count(achieved(eat, _), 2)</expect>

  <!-- Once `when` has lapsed, importance stays as it was. -->
  <agent name="calm" at="4, 0">
    <Emotion><emotion name="panic" idle="0" initial="50" change="10/s"/></Emotion>
    <Planning>
      <goal name="flee" when="panic(P), P > 40" importance="panic" perform="wait(8)"/>
      <goal name="knit" importance="20" perform="wait(1)"/>
    </Planning>
  </agent>
  <expect agent="calm" at="14s">achieved(flee, F), F < 8.3, achieved(knit, K), K > F</expect>

  <!-- A condition that holds already is achieved with nothing done. -->
  <agent name="content" at="6, 0">
    <KnowledgeBase><beliefs>fed.</beliefs></KnowledgeBase>
    <Action><ability name="eat"><effects>wait(1), +fed</effects></ability></Action>
    <Planning><goal name="dine" achieve="fed"/></Planning>
  </agent>
  <expect agent="content" at="0s">achieved(dine), \+ did(_)</expect>
  <expect agent="content" at="14s">count(achieved(dine, _), 1), \+ did(_)</expect>

  <!-- Someone else brings the condition about, and the running step is stopped. -->
  <agent name="spared" at="8, 0">
    <Action><ability name="cook"><effects>animate(cook, 9), +fed</effects></ability></Action>
    <Planning><goal name="dine" achieve="fed"/></Planning>
  </agent>
  <expect agent="spared" at="14s">achieved(dine, T), T =:= 2, \+ did(_), \+ failed(_, _)</expect>

  <!-- A deadline runs on while its instance steps aside, and a dropped instance can repeat. -->
  <agent name="hopeless" at="10, 0">
    <Planning><goal name="fly" achieve="flying" deadline="3s" retry="10s" repeat="true"/></Planning>
  </agent>
  <expect agent="hopeless" at="2.8s">desires(fly), \+ intends(fly), \+ dropped(fly)</expect>
  <expect agent="hopeless" at="4s">dropped(fly), desires(fly)</expect>

  <!-- A failed perform starts from the top after `retry`. -->
  <agent name="stubborn" at="12, 0">
    <Planning><goal name="lift" perform="jump, grasp(cart), +lifted" retry="3s"/></Planning>
  </agent>
  <expect agent="stubborn" at="9s">count(did(jump, _), 3), \+ lifted, \+ dropped(lift), failed(grasp(cart), out_of_reach)</expect>

  <!-- Under `none` the plan is finished, though its goal has become invalid and overdue. -->
  <agent name="dogged" at="14, 0">
    <Planning interrupts="none">
      <goal name="job" while="\+ fed" deadline="3s" perform="wait(2), wait(2), +finished"/>
    </Planning>
  </agent>
  <agent name="supple" at="16, 0">
    <Planning interrupts="execution">
      <goal name="job" while="\+ fed" deadline="3s" perform="wait(2), wait(2), +finished"/>
    </Planning>
  </agent>
  <expect agent="dogged" at="14s">finished, achieved(job), \+ dropped(job)</expect>
  <expect agent="supple" at="2s">dropped(job), \+ finished</expect>

  <!-- A goal may hang on another's being desired, and on a request. -->
  <agent name="boss" at="18, 0">
    <Planning>
      <goal name="delegate" perform="request(clerk, filed(memo)), request(clerk, filed(bill)), wait(2)"/>
      <goal name="fret" importance="0.5" when="desires(delegate)" while="desires(delegate)" perform="jump"/>
    </Planning>
  </agent>
  <agent name="clerk" at="20, 0">
    <Action><ability name="file(Paper)"><effects>animate(file, 1), +filed(Paper)</effects></ability></Action>
    <Planning><goal name="oblige" when="requested(_, Wish)" achieve="Wish"/></Planning>
  </agent>
  <expect agent="boss" at="14s">achieved(delegate), dropped(fret), \+ did(jump)</expect>
  <expect agent="clerk" at="3s">did(file(memo), M), did(file(bill), B), M < B, count(achieved(oblige, _), 2)</expect>

  <timeline>
    <at time="1s">inform(porter, knock)</at>
    <at time="1.5s">forget(porter, knock)</at>
    <at time="2s">inform(porter, knock), inform(spared, fed), inform(dogged, fed), inform(supple, fed)</at>
  </timeline>
</scenario>
