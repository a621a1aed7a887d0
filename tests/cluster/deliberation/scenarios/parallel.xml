<!-- Steps run together when they share no fact and at most one uses the body. -->
<scenario name="parallel" until="10s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>
  <role name="cook">
    <Action>
      <ability name="boil"><effects>wait(3), +boiled</effects></ability>
      <ability name="chop"><effects>animate(chop, 2), +chopped</effects></ability>
      <ability name="knead"><effects>animate(knead, 2), +kneaded</effects></ability>
      <ability name="steep"><preconditions>boiled</preconditions><effects>wait(1), +steeped</effects></ability>
    </Action>
  </role>
  <agent name="both" at="0, 0" is="cook"><Planning><goal name="g" achieve="steeped, chopped"/></Planning></agent>
  <agent name="hands" at="2, 0" is="cook"><Planning><goal name="g" achieve="kneaded, chopped"/></Planning></agent>
  <agent name="written" at="4, 0" is="cook"><Planning><goal name="g" perform="boil, chop"/></Planning></agent>
  <agent name="weary" at="6, 0">
    <Emotion><drive name="fatigue" initial="80"/></Emotion>
    <Action>
      <ability name="rest"><effects>wait(1), feel(fatigue, -50)</effects></ability>
      <ability name="dig" cost="fatigue"><effects>animate(dig, 1), +dug</effects></ability>
    </Action>
    <Planning><goal name="g" achieve="dug"/></Planning>
  </agent>

  <expect agent="weary" at="10s">findall(T, did(rest, T), [1.0, 2.0]), did(dig, 3.0)</expect>
  <expect agent="both" at="10s">did(chop, C), C < 2.3, achieved(g, T), T >= 4, T < 4.4</expect>
  <expect agent="hands" at="10s">achieved(g, T), T >= 4</expect>
  <expect agent="written" at="10s">achieved(g, T), T >= 5</expect>
</scenario>
