<!-- A plan that works through an emotionEffect waits for it, and does nothing twice. -->
<scenario name="moods" until="5s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="singer">
    <Emotion>
      <emotion name="joy"><emotionEffect target="calm" value="1"/></emotion>
      <emotion name="calm"/>
    </Emotion>
    <Action>
      <ability name="sing"><effects>say(la), feel(joy, 10)</effects></ability>
      <ability name="sleep">
        <preconditions>calm(C), C >= 20</preconditions>
        <effects>wait(1), +rested</effects>
      </ability>
    </Action>
  </role>
  <agent name="ann" at="0, 0" is="singer"><Planning><goal name="g" achieve="calm(C), C >= 20"/></Planning></agent>
  <agent name="bob" at="2, 0" is="singer"><Planning><goal name="g" achieve="rested"/></Planning></agent>

  <expect agent="ann" at="5s">achieved(g), count(did(sing, _), 2), joy(20.0)</expect>
  <expect agent="bob" at="5s">achieved(g), count(did(sing, _), 2), \+ failed(_, _)</expect>
</scenario>
