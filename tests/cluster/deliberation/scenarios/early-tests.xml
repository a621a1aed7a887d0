<!-- Preconditions may test an argument before the goal that binds it. -->
<scenario name="early_tests" until="3s">
  <agent name="builder" at="0, 0">
    <KnowledgeBase>
      <beliefs>block(a). block(b). block(c). on(c, a). on(a, table). on(b, table).</beliefs>
    </KnowledgeBase>
    <Reasoning><rules>clear(table). clear(X) :- block(X), \+ on(_, X).</rules></Reasoning>
    <Action>
      <ability name="shift(X, Y)">
        <preconditions>X \= Y, clear(X), clear(Y), on(X, Z)</preconditions>
        <effects>wait(0.1), -on(X, Z), +on(X, Y)</effects>
      </ability>
    </Action>
    <Planning><goal name="tower" achieve="on(a, b), on(b, c)"/></Planning>
  </agent>
  <agent name="tourist" at="2, 0">
    <KnowledgeBase><beliefs>city(bern). city(oslo). city(rome). toured(bern).</beliefs></KnowledgeBase>
    <Action>
      <ability name="visit(C)">
        <preconditions>\+ toured(C), city(C)</preconditions>
        <effects>wait(0.1), +toured(C)</effects>
      </ability>
    </Action>
    <Planning><goal name="tour" achieve="count(toured(_), 3)"/></Planning>
  </agent>
  <agent name="climber" at="4, 0">
    <KnowledgeBase><beliefs>rung(0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="climb(N)">
        <preconditions>N > 0, rung(M), N is M + 1</preconditions>
        <effects>wait(0.1), -rung(M), +rung(N)</effects>
      </ability>
    </Action>
    <Planning><goal name="top" achieve="rung(3)"/></Planning>
  </agent>

  <expect agent="builder" at="3s">achieved(tower), count(did(shift(_, _), _), 3)</expect>
  <expect agent="tourist" at="3s">achieved(tour), count(did(visit(_), _), 2)</expect>
  <expect agent="climber" at="3s">achieved(top), count(did(climb(_), _), 3)</expect>
</scenario>
