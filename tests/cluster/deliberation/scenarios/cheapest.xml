<!-- What the search for an achieve goal understands. -->
<scenario name="cheapest" until="20s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene>
      <item name="key" class="key" translation="5, 0, 20" portable="true"/>
      <item name="rock" class="rock" translation="-5, 0, 20" portable="true"/>
    </scene>
  </world>

  <!-- Fear makes the short way dear, and it is worth calming down first. -->
  <role name="walker">
    <Action>
      <ability name="alley" cost="1 + fear"><effects>+home</effects></ability>
      <ability name="avenue" cost="10"><effects>+home</effects></ability>
      <ability name="breathe" cost="2"><preconditions>knows_yoga</preconditions><effects>feel(fear, -25)</effects></ability>
    </Action>
    <Emotion><emotion name="fear" initial="50"/></Emotion>
    <Planning><goal name="go_home" achieve="home"/></Planning>
  </role>
  <agent name="bold" at="0, 0" is="walker"><Emotion><emotion name="fear" initial="0"/></Emotion></agent>
  <agent name="timid" at="2, 0" is="walker"/>
  <agent name="yogi" at="4, 0" is="walker"><KnowledgeBase><beliefs>knows_yoga.</beliefs></KnowledgeBase></agent>
  <expect agent="bold" at="1s">did(alley)</expect>
  <expect agent="timid" at="1s">did(avenue)</expect>
  <expect agent="yogi" at="1s">did(alley), count(did(breathe, _), 2)</expect>

  <!-- Nothing binds go's place but what the other abilities need. -->
  <agent name="finder" at="0, 20">
    <Action>
      <ability name="go(Place)"><effects>walk_to(Place), -near(_), +near(Place)</effects></ability>
      <ability name="take(It)"><preconditions>near(It), class(It, key)</preconditions><effects>grasp(It), +holding(It)</effects></ability>
    </Action>
    <Planning><goal name="get" achieve="holding(K), class(K, key)"/></Planning>
  </agent>
  <expect agent="finder" at="20s">achieved(get), did(go(key)), \+ did(go(rock))</expect>

  <!-- A goal stated by rules, with negation and a quantifier, among abilities that are no help. -->
  <agent name="cleaner" at="6, 0">
    <KnowledgeBase><beliefs>room(a). room(b). room(c). dirty(a). dirty(c). in(b). doodles(0).</beliefs></KnowledgeBase>
    <Reasoning><rules>spotless :- forall(room(R), \+ dirty(R)).</rules></Reasoning>
    <Action>
      <ability name="doodle" cost="0"><preconditions>doodles(N)</preconditions><effects>-doodles(N), +doodles(N + 1)</effects></ability>
      <ability name="enter(R)"><preconditions>room(R), \+ in(R)</preconditions><effects>-in(_), +in(R)</effects></ability>
      <ability name="mop(R)"><preconditions>in(R), dirty(R)</preconditions><effects>-dirty(R)</effects></ability>
    </Action>
    <Planning><goal name="clean" achieve="spotless, in(a)"/></Planning>
  </agent>
  <expect agent="cleaner" at="0.2s">achieved(clean), count(did(_, _), 4), doodles(0)</expect>

  <!-- Execution takes the first solution of the preconditions, so the plan must too. -->
  <agent name="dealer" at="8, 0">
    <KnowledgeBase><beliefs>card(1). card(2). card(3).</beliefs></KnowledgeBase>
    <Action>
      <ability name="draw"><preconditions>card(C)</preconditions><effects>-card(C), +drawn(C)</effects></ability>
    </Action>
    <Planning><goal name="deal" achieve="drawn(3)"/></Planning>
  </agent>
  <expect agent="dealer" at="0.2s">achieved(deal), count(did(draw, _), 3)</expect>

  <!-- Endless states do not keep the lesser goal waiting for ever. -->
  <agent name="dreamer" at="10, 0">
    <KnowledgeBase><beliefs>sheep(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="count_one"><preconditions>sheep(N)</preconditions><effects>-sheep(N), +sheep(N + 1)</effects></ability>
    </Action>
    <Planning limit="2000">
      <goal name="sleep" importance="2" achieve="sheep(N), N < 0" retry="60s"/>
      <goal name="read" perform="wait(1)"/>
    </Planning>
  </agent>
  <expect agent="dreamer" at="3s">achieved(read), sheep(0), desires(sleep)</expect>
</scenario>
