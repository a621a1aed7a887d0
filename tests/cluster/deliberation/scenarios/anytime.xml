<!-- With a deadline near, only the anytime design acts on what its search has so far. -->
<scenario name="anytime" until="12s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>

  <!-- The taxi is found at once; proving that 200 paces are cheaper takes 20 s. -->
  <role name="traveller">
    <KnowledgeBase><beliefs>paces(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="taxi" cost="500"><effects>wait(2), -paces(_), +paces(200)</effects></ability>
      <ability name="pace"><preconditions>paces(N)</preconditions><effects>-paces(N), +paces(N + 1)</effects></ability>
    </Action>
    <Planning budget="3"><goal name="arrive" achieve="paces(200)" deadline="8s"/></Planning>
  </role>
  <agent name="hurried" at="0, 0" is="traveller"/>
  <agent name="thorough" at="2, 0" is="traveller"><Planning interrupts="planner"/></agent>
  <agent name="quick" at="4, 0" is="traveller"><Planning budget="5000"/></agent>
  <expect agent="hurried" at="12s">did(taxi), achieved(arrive, T), T > 7, T < 8</expect>
  <expect agent="thorough" at="12s">dropped(arrive), \+ did(_)</expect>
  <expect agent="quick" at="12s">achieved(arrive), \+ did(taxi)</expect>

  <!-- Refining every chore would take 6 s. Those left abstract are expanded as they come. -->
  <role name="servant">
    <Planning budget="1">
      <method task="chores(0)">+finished</method>
      <method task="chores(N)" when="N > 0">+swept(N), chores(N - 1)</method>
      <goal name="serve" perform="chores(30)" deadline="3s"/>
    </Planning>
  </role>
  <agent name="sketchy" at="6, 0" is="servant"/>
  <agent name="exact" at="8, 0" is="servant"><Planning interrupts="planner"/></agent>
  <expect agent="sketchy" at="3s">achieved(serve), finished, count(swept(_), 30), did(chores(30))</expect>
  <expect agent="exact" at="12s">dropped(serve), \+ swept(_)</expect>
</scenario>
