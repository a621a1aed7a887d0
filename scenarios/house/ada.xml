<!-- Ada gardens, and drops the watering can wherever she last used it. -->
<agent>
  <Body color="#e8604c" height="1.72"/>
  <KnowledgeBase>
    <beliefs>
      sleeps_in(double_bed).
      at(can, 1.9, 0, 4.2).  at(roses, -2.4, 0, 5.9).  at(daisies, -5.2, 0, 5.9).
      soil(roses, dry).
      at(lamp, -6.5, 0, -0.75).  class(lamp, lamp).  power(lamp, off).
      at(bedside_lamp, 6.45, 0, -4.95).  class(bedside_lamp, lamp).  power(bedside_lamp, off).
    </beliefs>
  </KnowledgeBase>

  <Emotion>
    <appraisal when="hears(piano, _)">feel(joy, 25)</appraisal>
  </Emotion>

  <Action>
    <ability name="fetch_can" duration="6s">
      <preconditions>at(can, _, _, _), \+ holds(_, can)</preconditions>
      <effects>walk_to(can), grasp(can), +holding(can)</effects>
    </ability>
    <ability name="water(Bed)" duration="7s">
      <preconditions>holding(can), soil(Bed, dry)</preconditions>
      <effects>
        walk_to(Bed), turn_to(Bed), animate(water, 4), access(Bed, water), +soil(Bed, wet), feel(joy, 25)
      </effects>
    </ability>
  </Action>

  <Planning>
    <goal name="tend_flowers" when="soil(Bed, dry)" importance="58" achieve="soil(Bed, wet)"/>
    <goal name="put_can_down" when="holding(can), \+ desires(tend_flowers)" importance="90" while="\+ desires(tend_flowers)"
          perform="release(can)"/>
    <goal name="find_can" when="soil(_, dry), \+ at(can, _, _, _)" importance="59" while="\+ at(can, _, _, _)"
          perform="grumble('Who moved my watering can?'), walk_to(scullery), walk_to(porch), wander" retry="20s"/>
    <goal name="light_lamps" when="it_is(dusk), class(L, lamp), power(L, off)" importance="95" while="it_is(dusk)"
          achieve="power(L, on)"/>
    <goal name="save_power" when="it_is(day), class(L, lamp), power(L, on)" importance="30" achieve="power(L, off)"/>
    <goal name="enjoy_garden" importance="10" repeat="true"
          perform="walk_to(gate), turn_to(roses), animate(think, 2), walk_to(bench), animate(sit, 10)"/>
  </Planning>
</agent>
