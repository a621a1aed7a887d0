<!-- A greater goal that finds no plan, again and again, leaves a lesser one undisturbed. -->
<scenario name="hopeless" until="8s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="dreamer">
    <Action>
      <ability name="fly"><preconditions>wings</preconditions><effects>wait(1), +aloft</effects></ability>
    </Action>
    <Planning><goal name="soar" importance="2" achieve="aloft" retry="1s"/></Planning>
  </role>
  <agent name="grounded" at="0, 0" is="dreamer">
    <Planning><goal name="nap" perform="animate(yawn, 1.5), wait(1.5)" resume="restart"/></Planning>
  </agent>
  <agent name="fledged" at="2, 0" is="dreamer">
    <Planning><goal name="nap" perform="animate(yawn, 3)"/></Planning>
  </agent>
  <timeline><at time="1.5s">inform(fledged, wings)</at></timeline>

  <expect agent="grounded" at="8s">achieved(nap, 3.0), desires(soar)</expect>
  <expect agent="fledged" at="8s">achieved(soar, 3.0), achieved(nap, 6.0)</expect>
</scenario>
