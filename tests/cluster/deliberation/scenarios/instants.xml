<!-- A goal whose last effect takes no time is achieved at the time of that effect. -->
<scenario name="instants" until="2s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="clerk">
    <KnowledgeBase><beliefs>stamps(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="stamp">
        <preconditions>stamps(N)</preconditions>
        <effects>-stamps(N), +stamps(N + 1)</effects>
      </ability>
      <program name="linger">
        <rule when="time(T), T > 0.95">done</rule>
        <rule when="true">wait(5)</rule>
      </program>
    </Action>
  </role>
  <agent name="quick" at="0, 0" is="clerk"><Planning><goal name="g" achieve="stamps(1)"/></Planning></agent>
  <agent name="slow" at="2, 0" is="clerk"><Planning><goal name="g" perform="wait(1), stamp"/></Planning></agent>
  <agent name="idle" at="4, 0" is="clerk"><Planning><goal name="g" perform="linger"/></Planning></agent>
  <agent name="eager" at="6, 0" is="clerk"><Planning><goal name="g" perform="stamp" repeat="true"/></Planning></agent>

  <expect agent="quick" at="2s">did(stamp, 0.0), achieved(g, 0.0)</expect>
  <expect agent="slow" at="2s">did(stamp, 1.0), achieved(g, 1.0)</expect>
  <expect agent="idle" at="2s">did(linger, 1.0), achieved(g, 1.0)</expect>
  <expect agent="eager" at="1s">stamps(11)</expect>
</scenario>
