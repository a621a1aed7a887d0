<library>
  <!-- Has no body, watches everything, and sends scripts to actors. Its goals say when. -->
  <role name="director" control="none">
    <Body present="false"/>
    <Action>
      <!-- The actor drops whatever script it had, so a director can change its mind at any time. -->
      <ability name="send(Actor, Script)">
        <preconditions>time(Take)</preconditions>
        <effects>direct((forget(Actor, script(_, _)), inform(Actor, script(Take, Script))))</effects>
      </ability>
      <ability name="dismiss(Actor)"><effects>direct(forget(Actor, script(_, _)))</effects></ability>
      <ability name="narrate(Text)"><effects>direct(cue(caption(Text)))</effects></ability>
    </Action>
  </role>

  <!-- Performs the last script that it was sent, and between scripts follows its own goals. -->
  <role name="actor" autonomy="directed">
    <Reasoning><rules name="actor">:- dynamic script/2.</rules></Reasoning>
    <Planning>
      <goal name="script" importance="1000000" when="script(Take, Script)" key="Take"
            while="script(Take, _)" perform="Script" finally="-script(Take, _)"/>
    </Planning>
  </role>
</library>
