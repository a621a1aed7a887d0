<!-- A `while` sees the desire for a goal that is adopted in the same tick. -->
<scenario name="companions" until="3s">
  <agent name="ann">
    <Planning>
      <goal name="work" importance="2" perform="wait(1)"/>
      <goal name="hum" while="desires(work)" perform="say(hum)"/>
    </Planning>
  </agent>

  <expect agent="ann" during="0.1s..0.9s">desires(hum), \+ dropped(hum)</expect>
  <expect agent="ann" at="3s">achieved(work), \+ desires(hum)</expect>
</scenario>
