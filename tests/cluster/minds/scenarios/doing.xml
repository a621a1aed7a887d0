<!-- An action has the same age whether or not the character itself reads doing/1. -->
<scenario name="doing" until="3s">
  <world><scene/></world>
  <role name="idler">
    <Planning><goal name="rest" perform="wait(1), wait(5)"/></Planning>
  </role>
  <agent name="ann" is="idler" at="0, 0"/>
  <agent name="bob" is="idler" at="3, 0">
    <Reactions><reaction when="doing(jump)">say(up)</reaction></Reactions>
  </agent>

  <expect agent="ann" at="3s">since(doing(wait(5)), S), S > 1.95, 2.05 > S</expect>
  <expect agent="bob" at="3s">since(doing(wait(5)), S), S > 1.95, 2.05 > S</expect>
</scenario>
