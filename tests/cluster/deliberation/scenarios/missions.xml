<!-- Goal automata: a cycle, a failure that takes the other branch, and a goal that must wait. -->
<scenario name="missions" until="10s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>

  <agent name="sentry" at="0, 0">
    <Planning>
      <mission start="left">
        <goal name="left" importance="2" perform="wait(1)" then="right"/>
        <goal name="right" importance="2" perform="wait(1)" then="left"/>
      </mission>
      <goal name="nap" perform="+napped"/>
    </Planning>
  </agent>
  <expect agent="sentry" at="9.5s">count(achieved(left, _), 5), count(achieved(right, _), 4), \+ napped</expect>

  <agent name="burglar" at="5, 0">
    <Planning>
      <mission start="door">
        <goal name="door" perform="grasp(moon)" then="boast" else="window"/>
        <goal name="window" achieve="flying" then="boast" else="lurk"/>
        <goal name="lurk" when="dark" perform="wait(1)"/>
        <goal name="boast" perform="say(easy)"/>
      </mission>
    </Planning>
  </agent>
  <timeline>
    <at time="3s">inform(burglar, dark)</at>
    <at time="5s">forget(burglar, dark)</at>
    <at time="6s">inform(burglar, dark)</at>
  </timeline>
  <expect agent="burglar" at="10s">dropped(door), dropped(window), \+ did(say(_)), findall(T, achieved(lurk, T), [L]), L > 3.9</expect>
</scenario>
