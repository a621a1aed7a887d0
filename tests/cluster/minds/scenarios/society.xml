<!-- Messages last one tick, feelings can show, and a gauge can be kept for each acquaintance. -->
<scenario name="society" until="8s">
  <world><dimension x="30" y="5" z="30"/><scene/></world>
  <agent name="ann" at="0, 0">
    <KnowledgeBase><beliefs>heard(0).</beliefs></KnowledgeBase>
    <Emotion>
      <emotion name="joy" visible="true"/>
      <emotion name="envy" initial="10"/>
      <emotion name="trust" per="agent" initial="20" change="1/s"/>
      <appraisal when="message(Id, Who, gift)">feel(trust(Who), 10), feel(joy, 25)</appraisal>
    </Emotion>
    <Reactions>
      <reaction name="tally" when="message(Id, _, gift), heard(N)" key="Id">-heard(N), +heard(N + 1)</reaction>
    </Reactions>
  </agent>
  <agent name="bob" at="2, 0">
    <Planning><goal name="woo" perform="tell(ann, gift), wait(1), tell(ann, gift)"/></Planning>
  </agent>
  <agent name="cy" at="0, 2"/>
  <expect agent="ann" at="3s">heard(2), told(bob, gift), \+ message(_, _, _)</expect>
  <expect agent="ann" at="3s">trust(bob, B), B > 36, B < 39, trust(cy, C), C =:= 20, \+ trust(ann, _)</expect>
  <expect agent="cy" at="3s">feels(ann, joy, J), J =:= 50, \+ feels(ann, envy, _)</expect>
</scenario>
