<!-- Roles from another file, a message to a class, speech that takes time, and a pose that lasts. -->
<scenario name="company" until="8s">
  <include src="parts/manners.xml"/>
  <world><dimension x="30" y="5" z="30"/><scene/></world>
  <agent name="host" at="0, 0">
    <Planning><goal name="open" perform="pose(smile), tell(class(guest), dinner), say(welcome, 3)"/></Planning>
  </agent>
  <agent name="ann" at="2, 0" is="polite"/>
  <agent name="bob" at="0, 2" is="polite, rude"/>
  <agent name="cook" at="-2, 0"/>
  <expect agent="ann" at="2s">told(host, dinner), did(say(thanks)), \+ scorn(_)</expect>
  <expect agent="bob" at="2s">told(host, dinner), did(say(hmph)), \+ did(say(thanks)), scorn(S), S =:= 40</expect>
  <expect agent="cook" at="8s">\+ told(_, _), gesture(host, smile), \+ hears(_, _)</expect>
  <expect agent="cook" during="0.5s..3s">hears(host, welcome)</expect>
  <expect agent="host" at="8s">did(say(welcome, _), T), T > 3, T < 3.5</expect>
</scenario>
