<!-- A method's achieve holds when its turn comes, though it needed no step when it was planned. -->
<scenario name="lapses" until="6s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="host">
    <KnowledgeBase><beliefs>warm.</beliefs></KnowledgeBase>
    <Action><ability name="stoke"><effects>animate(stoke, 1), +warm</effects></ability></Action>
    <Planning>
      <method task="receive">wait(2), achieve(warm), say(welcome)</method>
      <goal name="party" perform="receive"/>
    </Planning>
  </role>
  <agent name="lucky" at="0, 0" is="host"/>
  <agent name="chilled" at="2, 0" is="host"/>
  <timeline><at time="1s">forget(chilled, warm)</at></timeline>

  <expect agent="lucky" at="6s">achieved(party, 2.1), \+ did(stoke)</expect>
  <expect agent="chilled" at="6s">did(stoke, 3.0), achieved(party, 3.1)</expect>
</scenario>
