<agent name="farmer">
  <Body speed="1" reach="3"/>
  <Sensors><sight range="4" angle="90"/></Sensors>
  <KnowledgeBase><beliefs>origin(file).</beliefs></KnowledgeBase>
  <Reasoning><rules>order_of(file).</rules></Reasoning>
  <Emotion><drive name="thirst" initial="10" max="20"/><drive name="pride" initial="5"/></Emotion>
  <Action>
    <ability name="greet"><effects>say(hello)</effects></ability>
    <ability name="hail(Who)"><effects>say(ahoy(Who))</effects></ability>
  </Action>
  <Reactions><reaction name="wake" when="true">+woke(file)</reaction></Reactions>
  <Planning><goal name="start" perform="greet, hail(me)"/></Planning>
</agent>
