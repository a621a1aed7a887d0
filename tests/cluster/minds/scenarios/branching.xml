<!-- try, if, check, wait_until, together, and calls that bind their arguments. -->
<scenario name="branching" until="12s">
  <world>
    <dimension x="30" y="5" z="30"/>
    <scene><item name="anvil" class="anvil" translation="0.5, 0, 0"/></scene>
  </world>
  <agent name="ann" at="0, 0">
    <KnowledgeBase><beliefs>friend(bob). friend(cy).</beliefs></KnowledgeBase>
    <Action>
      <ability name="pick(Who)"><preconditions>friend(Who), Who \== bob</preconditions></ability>
    </Action>
    <Planning>
      <goal name="tour" perform="try(grasp(anvil), +gave_up), if(gave_up, say(heavy), say(light)),
        check(friend(F)), +first(F), pick(P), +picked(P), N is 2 + 3, +sum(N),
        wait_until(bell(B), 5), +rang(B), try(wait_until(bell(gong), 1), +late),
        try(together(wait(5), grasp(anvil)), +both_ended)"/>
      <goal name="doubt" when="both_ended" retry="60s" perform="check(friend(nobody)), +unreached"/>
    </Planning>
  </agent>
  <agent name="bob" at="5, 5">
    <Action>
      <ability name="linger"><effects>wait_until(bell(_), 1), +unreached</effects></ability>
      <ability name="insist"><effects>wait(1), check(bell(_)), +unreached</effects></ability>
    </Action>
    <Planning><goal name="listen" retry="60s" perform="try(linger, insist)"/></Planning>
  </agent>
  <timeline><at time="3s">inform(ann, bell(chime))</at></timeline>
  <expect agent="ann" at="2s">failed(grasp(anvil), not_portable), did(say(heavy)), \+ did(say(light))</expect>
  <expect agent="ann" at="2s">first(bob), picked(cy), sum(5), \+ rang(_)</expect>
  <expect agent="ann" at="3s">rang(chime)</expect>
  <expect agent="ann" at="3.9s">\+ late</expect>
  <expect agent="ann" at="4s">late</expect>
  <expect agent="ann" at="5s">both_ended, achieved(tour), \+ did(wait(5)), \+ failed(wait(5), _)</expect>
  <expect agent="ann" at="12s">\+ achieved(doubt), count(friend(_), 2), \+ unreached</expect>
  <expect agent="bob" at="0.9s">\+ failed(_, _)</expect>
  <expect agent="bob" at="1s">failed(linger, timeout)</expect>
  <expect agent="bob" at="2s">did(wait(1)), failed(insist, precondition), \+ unreached</expect>
</scenario>
