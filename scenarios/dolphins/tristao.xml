<!-- He feels for her, and swims as the writer tells him. Between scripts he improvises. -->
<agent control="none">
  <Body color="#6f9fe0"/>
  <KnowledgeBase><beliefs>likes(isolda, 1).  trait(extraversion, 0.7).</beliefs></KnowledgeBase>
  <Reasoning>
    <rules>
      shows(Feeling) :- feels(isolda, Feeling, Level), Level > 35.

      fortune(isolda, shows(joy), 60).
      fortune(isolda, shows(distress), -70).
      fortune(isolda, shows(fear), -50).
      standard(isolda, (gesture(isolda, ram), near(isolda)), -60).
      wants((gesture(isolda, ram), near(isolda)), -60).
    </rules>
  </Reasoning>
  <Action>
    <program name="escort">
      <rule when="distance(isolda, Metres), Metres > 5">cruise(6, 5.3, 3.2)</rule>
      <rule>cruise(6, 5.3, 1.8)</rule>
    </program>
    <ability name="comfort">
      <effects>
        swim_to(isolda, 3.5), wait(1), swim_to(isolda, 2), animate(comfort, 3), feel(pride, 40)
      </effects>
    </ability>
  </Action>
  <Planning><goal name="escort" resume="restart" perform="pose(none), escort"/></Planning>
</agent>
