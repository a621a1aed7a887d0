<!-- Which instance is pursued: importance, ties, stepping aside, repeats and guidance. -->
<scenario name="choice" until="12s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>

  <!-- Thirst overtakes work at 3 s. -->
  <agent name="thirsty" at="0, 0">
    <Emotion><drive name="thirst" idle="100" initial="0" change="1/s"/></Emotion>
    <Planning>
      <goal name="work" importance="3" perform="wait(5)"/>
      <goal name="drink" importance="thirst" perform="wait(1)"/>
    </Planning>
  </agent>
  <expect agent="thirsty" at="2s">intends(work), desires(drink), \+ intends(drink)</expect>
  <expect agent="thirsty" at="12s">achieved(drink, D), D > 4, D < 4.5, achieved(work, W), W > 9, \+ desires(_)</expect>

  <agent name="even" at="2, 0">
    <Planning>
      <goal name="first" when="rung(N)" perform="wait(1), +answered(N)"/>
      <goal name="second" perform="wait(3)"/>
      <goal name="third" perform="wait(1)"/>
    </Planning>
  </agent>
  <expect agent="even" at="12s">achieved(second, S), S < 3.3, achieved(third, T), T > 5.9</expect>
  <expect agent="even" at="4.5s">answered(9), \+ answered(1)</expect>

  <agent name="patient" at="4, 0">
    <Action>
      <ability name="enter"><preconditions>invited</preconditions><effects>+inside</effects></ability>
    </Action>
    <Planning>
      <goal name="visit" importance="2" achieve="inside" retry="4s"/>
      <goal name="stroll" perform="wait(1)"/>
    </Planning>
  </agent>
  <expect agent="patient" at="12s">achieved(stroll, S), S < 1.3, achieved(visit, V), V >= 4, V < 4.4</expect>

  <agent name="restless" at="6, 0">
    <KnowledgeBase><beliefs>itchy.</beliefs></KnowledgeBase>
    <Planning><goal name="scratch" when="itchy" perform="wait(1)" repeat="true"/></Planning>
  </agent>
  <expect agent="restless" at="12s">count(achieved(scratch, _), 4)</expect>

  <agent name="guided" at="8, 0">
    <Action><ability name="bow"><effects>animate(bow, 1), +bowed</effects></ability></Action>
    <Planning><goal name="own" importance="1000" perform="wait(5)"/></Planning>
  </agent>
  <expect agent="guided" at="12s">achieved(guidance, G), G < 2.4, achieved(own, O), O > G</expect>

  <!-- A waiting instance ends like a pursued one. -->
  <agent name="busy" at="10, 0">
    <Planning>
      <goal name="main" importance="2" perform="wait(10)"/>
      <goal name="lucky" achieve="rich"/>
      <goal name="late" perform="wait(1)" deadline="2s"/>
    </Planning>
  </agent>
  <expect agent="busy" at="3s">achieved(lucky), dropped(late), intends(main)</expect>

  <timeline>
    <at time="1s">inform(even, rung(9)), inform(patient, invited), guide(guided, bowed), inform(busy, rich)</at>
    <at time="2s">inform(even, rung(1))</at>
    <at time="3.8s">forget(restless, itchy)</at>
  </timeline>
</scenario>
