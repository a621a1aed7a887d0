<!-- Turning and throwing toward things that are out of sight. -->
<scenario name="aiming" until="3s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="butt" translation="50, 30"><dimension x="1" y="2" z="1"/></item>
      <item name="hat" translation="-50, -90"/>
      <item name="ice" translation="80, -90"/>
      <template name="arrow" class="arrow" lifetime="2s"/>
    </scene>
  </world>
  <agent name="speaker" at="-5, 0"><Planning><goal name="g" perform="say(hello)"/></Planning></agent>
  <agent name="hearer" at="0, 0">
    <Sensors><sight angle="90"/></Sensors>
    <Reactions><reaction name="look" when="hears(S, _)">turn_to(S)</reaction></Reactions>
  </agent>
  <agent name="archer" at="50, 0"><Planning><goal name="g" perform="launch(arrow, butt, 30)"/></Planning></agent>
  <agent name="misled" at="-50, 0">
    <KnowledgeBase><beliefs>at(hat, -50, 0, 90).</beliefs></KnowledgeBase>
    <Planning><goal name="g" perform="turn_to(hat), wait(1), turn_to(ice)" retry="1h"/></Planning>
  </agent>
  <timeline><at time="0.5s">remove(ice)</at></timeline>

  <expect agent="hearer" at="0">\+ sees(speaker)</expect>
  <expect agent="hearer" by="1s">sees(speaker)</expect>
  <expect by="2s">class(A, arrow), touching(A, butt)</expect>
  <expect agent="misled" at="3s">facing(F), abs(F - 90) < 1, failed(turn_to(ice), unknown_place)</expect>
</scenario>
