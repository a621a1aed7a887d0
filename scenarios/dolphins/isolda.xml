<!-- She decides for herself. Each strong feeling is a goal, as important as it is strong. -->
<agent autonomy="autonomous" control="influence">
  <Body color="#f0a6cd"/>
  <KnowledgeBase><beliefs>likes(tristao, 0.9).  trait(neuroticism, 0.7).</beliefs></KnowledgeBase>
  <Reasoning>
    <rules>
      % While she is frightened she dreads an attack, which never comes.
      :- dynamic attacked/0.
      wants(attacked, -60).
      prospect(attacked, 0.2) :- intends(hide).
    </rules>
  </Reasoning>

  <Emotion>
    <appraisal when="gesture(tristao, comfort), \+ intends(sulk)">feel(fear, -35), feel(distress, -35)</appraisal>
    <appraisal when="gesture(tristao, duet)">feel(joy, 15)</appraisal>
  </Emotion>

  <Action>
    <program name="roam"><rule>cruise(7, 4.5, 2)</rule></program>
    <program name="droop">
      <rule when="here(_, Y, _), Y > 1.1">check(here(X, _, Z)), swim_to(point(X * 0.6, 0.7, Z + 0.5), 1.1)</rule>
      <rule>wait(1)</rule>
    </program>
  </Action>

  <Planning>
    <goal name="roam" importance="10" resume="restart" perform="pose(none), roam"/>
    <goal name="leap" when="joy(J), J > 30" importance="J" while="joy(Left), Left > 12" repeat="true"
          resume="restart" perform="leap"/>
    <goal name="duet" when="gesture(tristao, duet), joy(J), J > 15" importance="J + 25"
          while="gesture(tristao, duet)" perform="dance(0)"/>
    <goal name="hide" when="fear(F), F > 30" importance="F + 20" while="fear(Left), Left > 15" repeat="true"
          resume="restart" perform="pose(hide), swim_to(point(-9.5, 1.4, -3.4)), wait(30)"/>
    <goal name="sink" when="distress(D), D > 30" importance="D + 10" while="distress(Left), Left > 12"
          resume="restart" perform="pose(sink), droop"/>
    <goal name="chase" when="anger(A), A > 30" importance="A + 10" while="anger(Left), Left > 15" repeat="true"
          resume="restart" perform="pose(chase), check(at(shoal, X, Y, Z)), swim_to(point(X, Y, Z)), cruise(7, 4, 6)"/>

    <!-- Two feelings at once. -->
    <goal name="ram" when="anger(A), A > 35, fear(F), F > 35" importance="300"
          perform="pose(ram), swim_to(tristao), wait(0.6), feel(anger, -60), feel(fear, -60), feel(shame, 60)"/>
    <goal name="sulk" when="anger(A), A > 35, distress(D), D > 35" importance="250" while="anger(Left), Left > 15"
          resume="restart" perform="pose(sulk), swim_to(point(11, 1.2, 2), 4), wait(30)"/>
  </Planning>
</agent>
