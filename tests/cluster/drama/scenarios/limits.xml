<!-- A role takes abilities and goals away, with all that depends on them. -->
<scenario until="4s">
  <role name="person">
    <Action>
      <ability name="steal"><effects>say(mine), +rich</effects></ability>
      <ability name="burgle"><effects>steal</effects></ability>
      <ability name="lift"><effects>say(oof)</effects></ability>
      <ability name="work" cost="5"><effects>lift, +rich</effects></ability>
    </Action>
    <Planning>
      <mission><goal name="crime" importance="0.5" perform="burgle"/></mission>
      <mission><goal name="rest" importance="0.2" perform="say(zzz)"/></mission>
      <goal name="wealth" achieve="rich"/>
    </Planning>
  </role>
  <role name="honest"><Limits><without abilities="steal"/></Limits></role>
  <role name="labourer"><Limits><only abilities="work" goals="wealth"/></Limits></role>

  <agent name="anyone" is="person"/>
  <agent name="saint" is="honest, person" at="3, 0"/>
  <agent name="drudge" is="person, labourer" at="6, 0"/>

  <expect agent="anyone" at="4s">did(burgle), \+ did(work)</expect>
  <expect agent="saint" at="4s">did(work), achieved(rest), \+ ability(steal), \+ ability(burgle), \+ did(say(mine))</expect>
  <expect agent="drudge" at="4s">did(lift), achieved(wealth), \+ achieved(rest), \+ ability(steal)</expect>
</scenario>
