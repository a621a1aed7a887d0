<!-- Prolog text, numbers and names. -->
<scenario name="text" until="4s">
  <world>
    <scene>
      <item name="Big Lamp" class="BaseItem" translation="3 0 4">
        <semanticModel><element name="powerLed" initial="1" default="0" domain="[on, off]"/></semanticModel>
      </item>
      <item name="box" translation="1,2"><semanticModel><element name="label" initial="none"/><element name="n" initial="0"/></semanticModel></item>
      <item name="7up" translation="point(2, 1, 3)"/>
    </scene>
  </world>
  <agent name="ann">
    <KnowledgeBase>
      <beliefs>
        p(b). p(f(x)). p(2). p(a). p(1.5). <!-- p(hidden). -->
        p(a).  % stated twice, believed once
        count(sheep, 3). firm('R&D'). last(orders, 11)
      </beliefs>
    </KnowledgeBase>
    <Reasoning>
      <rules><![CDATA[
        q(z). q(y).
        small(X) :- p(X), number(X), X<2.
      ]]>
        q(x).
        big(X) :- p(X), number(X), X &gt;= 2, 1&lt;X.
        tiny(X) :- small(X), Y = 2, X<Y, Y>X.
        first(X) :- p(X), !.
        p(by_rule).
      </rules>
    </Reasoning>
    <Emotion><drive name="zest" initial="3"/></Emotion>
    <Reactions>
      <reaction name="sums" when="true">+sum(1 + 2), +pair(a - 1), +root(sqrt(16)), +best(max(2, 7)), +deep(f(1 + 1)), +word(pi), +half(7 / 2), +neg(-(3)).</reaction>
      <reaction name="ten" when="p(X), integer(X), X<10">+tenfold(X * 10)</reaction>
    </Reactions>
  </agent>
  <agent name="Bob" at="point(0, 5)" facing="90"/>
  <timeline>
    <at time="500ms">set(box, label, a + b), set(box, n, 2 * 3 + 1).</at>
    <at time="1">reset('Big Lamp', powerLed)</at>
    <at time="0.05min">X is 2 + 2, move(box, point(X * 2, -X)), inform('Bob', twice(X + X))</at>
  </timeline>

  <expect agent="ann" at="0">findall(X, p(X), L), L == [1.5, 2, a, b, f(x), by_rule].</expect>
  <expect agent="ann" at="0">findall(X, q(X), L), L == [z, y, x], first(F), F == 1.5</expect>
  <expect agent="ann" at="0">small(1.5), big(2), tiny(1.5), firm('R&amp;D'), firm('R&D')</expect>
  <expect agent="ann" at="0">count(sheep, N), N == 3, last(orders, 11), \+ last([1, 2], _)</expect>
  <expect agent="Bob" at="0">last([1, 2], 2), count(member(_, [a, a]), 2), \+ p(_), me('Bob')</expect>
  <expect agent="ann" at="1s">sum(S), S == 3, pair(P), P == a - 1, root(R), R =:= 4, best(7), half(3.5), neg(-3)</expect>
  <expect agent="ann" at="1s">word(W), W == pi, tenfold(20), deep(_)</expect>
  <expect agent="ann" at="1s">zest(Z), Z == 3.0, time(T), T == 1.0, at(box, X, Y, W), [X, Y, W] == [1.0, 0.0, 2.0], facing(F), float(F)</expect>
  <expect agent="ann" at="0.3s">time(T), T =:= 0.3</expect>
  <expect at="0.7s">time(0.7)</expect>
  <expect at="0.4s">label(box, none), powerLed('Big Lamp', off), class('Big Lamp', 'BaseItem'), at('7up', 2.0, 1.0, 3.0)</expect>
  <expect at="0.5s">label(box, L), L == a + b, n(box, 7)</expect>
  <expect at="1s">powerLed('Big Lamp', on), distance(ann, 'Big Lamp', D), D =:= 5</expect>
  <expect at="2.9s">at(box, 1.0, _, _)</expect>
  <expect at="3s">at(box, 8.0, 0.0, -4.0)</expect>
  <expect agent="Bob" at="3s">twice(8), facing(F), F =:= 90</expect>
  <expect agent="ann" at="1s">distance(point(3, 9, 4), D), D =:= 5, distance('7up', point(2, 0), E), E =:= 3</expect>
  <expect at="0">prefix([a], [a, b]), proper_length([a], 1), same_length([a], [b]), selectchk(a, [a], b, [b]), dif(a, b), \+ dif(a, a)</expect>
  <expect at="0">convlist([X, Y]>>(X > 1, Y is X * 2), [1, 2], [4]), foldl([U, V, A, B]>>(B is A + U * V), [1, 2], [3, 4], 0, 11)</expect>
  <expect at="0">max_member(@=<, 3, [1, 3, 2]), min_member(@=<, 1, [2, 1, 3]), lcm(4, -6) =:= 12, trunc(1.5) + copysign(2, -1) =:= -1, abs(cot(pi / 4) - 1) < 1e-9</expect>
  <expect at="4s">time(T), T =:= 4</expect>
</scenario>
