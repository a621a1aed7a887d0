<!-- An argument that the preconditions only test takes the values that the problem names. -->
<scenario name="sorts" until="3s">
  <agent name="builder" at="0, 0">
    <Sensors><sight range="1"/></Sensors>
    <KnowledgeBase><beliefs>on(c, a). on(a, table). on(b, table).</beliefs></KnowledgeBase>
    <Reasoning><rules>clear(table). clear(X) :- \+ on(_, X).</rules></Reasoning>
    <Action>
      <ability name="shift(X, Y)">
        <preconditions>on(X, Z), clear(X), clear(Y), X \== Y, Y \== Z</preconditions>
        <effects>wait(0.1), -on(X, Z), +on(X, Y)</effects>
      </ability>
    </Action>
    <Planning><goal name="tower" achieve="on(a, b), on(b, c)"/></Planning>
  </agent>
  <agent name="student" at="3, 0">
    <Reasoning><rules>builds_on(calculus, algebra). builds_on(algebra, sums).</rules></Reasoning>
    <Action>
      <ability name="learn(T)">
        <preconditions>\+ knows(T), forall(builds_on(T, P), knows(P))</preconditions>
        <effects>wait(0.1), +knows(T)</effects>
      </ability>
    </Action>
    <Planning><goal name="graduate" achieve="knows(calculus)"/></Planning>
  </agent>
  <agent name="baker" at="6, 0">
    <Reasoning><rules>bakes_at(cake, 180).</rules></Reasoning>
    <Action>
      <ability name="dial(T)"><effects>wait(0.1), -oven(_), +oven(T)</effects></ability>
      <ability name="bake">
        <preconditions>oven(T), bakes_at(cake, T)</preconditions>
        <effects>wait(0.1), +baked</effects>
      </ability>
    </Action>
    <Planning><goal name="cake" achieve="baked"/></Planning>
  </agent>
  <agent name="shopper" at="9, 0">
    <Action><ability name="buy(X)"><effects>wait(0.1), +owns(X)</effects></ability></Action>
    <Planning><goal name="drink" achieve="owns(X), member(X, [milk, tea])"/></Planning>
  </agent>
  <agent name="bather" at="12, 0">
    <Emotion><drive name="warmth"/></Emotion>
    <Action><ability name="heat(T)"><effects>wait(0.1), +warmth(T)</effects></ability></Action>
    <Planning><goal name="warm" achieve="warmth(T), T > 36"/></Planning>
  </agent>

  <expect agent="builder" at="3s">achieved(tower), count(did(shift(_, _), _), 3)</expect>
  <expect agent="student" at="3s">achieved(graduate), count(did(learn(_), _), 3)</expect>
  <expect agent="baker" at="3s">achieved(cake), did(dial(180))</expect>
  <expect agent="shopper" at="3s">achieved(drink), count(did(buy(_), _), 1)</expect>
  <expect agent="bather" at="3s">achieved(warm), did(heat(37))</expect>
</scenario>
