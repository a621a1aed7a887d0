<!-- Classic problems, stated in the ways that authors state them. -->
<scenario name="puzzles" until="30s">
  <world><dimension x="80" y="5" z="80"/><scene/></world>

  <agent name="pourer" at="0, 0">
    <KnowledgeBase><beliefs>size(small, 3). size(large, 5). level(small, 0). level(large, 0).</beliefs></KnowledgeBase>
    <Action>
      <ability name="fill(J)">
        <preconditions>size(J, S), level(J, L), L < S</preconditions>
        <effects>-level(J, L), +level(J, S)</effects>
      </ability>
      <ability name="empty(J)">
        <preconditions>level(J, L), L > 0</preconditions>
        <effects>-level(J, _), +level(J, 0)</effects>
      </ability>
      <ability name="pour(A, B)">
        <preconditions>level(A, La), level(B, Lb), A \= B, size(B, S), N is min(La, S - Lb), N > 0</preconditions>
        <effects>-level(A, _), -level(B, _), +level(A, La - N), +level(B, Lb + N)</effects>
      </ability>
    </Action>
    <Planning><goal name="measure" achieve="level(_, 4)"/></Planning>
  </agent>
  <expect agent="pourer" at="30s">achieved(measure), count(did(_, _), 6)</expect>

  <agent name="ferryman" at="2, 0">
    <KnowledgeBase>
      <beliefs>
        bank(boat, left). bank(wolf, left). bank(goat, left). bank(cabbage, left).
        across(left, right). across(right, left). eats(wolf, goat). eats(goat, cabbage).
      </beliefs>
    </KnowledgeBase>
    <Reasoning>
      <rules>risky(Side, Gone) :- eats(A, B), bank(A, Side), bank(B, Side), A \== Gone, B \== Gone.</rules>
    </Reasoning>
    <Action>
      <ability name="ferry(It)">
        <preconditions>bank(boat, From), bank(It, From), across(From, To), \+ risky(From, It)</preconditions>
        <effects>animate(row, 1), -bank(boat, _), -bank(It, _), +bank(boat, To), +bank(It, To)</effects>
      </ability>
    </Action>
    <Planning><goal name="cross" achieve="\+ bank(_, left)"/></Planning>
  </agent>
  <expect agent="ferryman" at="30s">achieved(cross), count(did(ferry(_), _), 7), \+ failed(_, _)</expect>

  <!-- Many cheap legs beat one dear one, and a tabled rule with a cycle says where one may go. -->
  <agent name="courier" at="4, 0">
    <KnowledgeBase>
      <beliefs>town(a). road(a, d, 10). road(a, b, 2). road(b, a, 2). road(b, c, 2.5). road(c, d, 2). road(a, e, 1).</beliefs>
    </KnowledgeBase>
    <Reasoning>
      <rules>
        :- table leads/2.
        leads(A, B) :- leads(A, C), road(C, B, _).
        leads(A, A) :- member(A, [a, b, c, d, e]).
      </rules>
    </Reasoning>
    <Action>
      <ability name="drive(To)" cost="Length">
        <preconditions>town(Here), road(Here, To, Length), leads(To, d)</preconditions>
        <effects>wait(0.2), -town(Here), +town(To)</effects>
      </ability>
    </Action>
    <Planning><goal name="deliver" achieve="town(d)"/></Planning>
  </agent>
  <expect agent="courier" at="30s">did(drive(b)), did(drive(c)), count(did(drive(_), _), 3)</expect>

  <!-- The state is a list, and the goal counts. -->
  <agent name="sorter" at="6, 0">
    <KnowledgeBase><beliefs>row([c, a, d, b]).</beliefs></KnowledgeBase>
    <Action>
      <ability name="swap(A, B)">
        <preconditions>row(Row), append(Front, [A, B | Back], Row), append(Front, [B, A | Back], New)</preconditions>
        <effects>-row(_), +row(New)</effects>
      </ability>
    </Action>
    <Planning><goal name="order" achieve="row(Row), msort(Row, Row)"/></Planning>
  </agent>
  <expect agent="sorter" at="30s">row([a, b, c, d]), count(did(_, _), 3)</expect>

  <agent name="shopper" at="8, 0">
    <KnowledgeBase><beliefs>price(ham, 5). price(egg, 1). price(jam, 3). price(tea, 2).</beliefs></KnowledgeBase>
    <Action>
      <ability name="buy(It)" cost="P"><preconditions>price(It, P), \+ has(It)</preconditions><effects>+has(It)</effects></ability>
    </Action>
    <Planning><goal name="stock" achieve="count(has(_), N), N >= 2"/></Planning>
  </agent>
  <expect agent="shopper" at="30s">findall(It, has(It), [egg, tea])</expect>

  <!-- The goal is a feeling, and one ability works through another. -->
  <agent name="diner" at="10, 0">
    <Emotion><drive name="hunger" initial="80"/></Emotion>
    <Action>
      <ability name="bite" cost="3"><effects>animate(chew, 0.5), feel(hunger, -20)</effects></ability>
      <ability name="feast" cost="4"><effects>bite, bite</effects></ability>
    </Action>
    <Planning><goal name="sate" achieve="hunger(H), H =< 20"/></Planning>
  </agent>
  <expect agent="diner" at="30s">achieved(sate), count(did(feast, _), 1), count(did(bite, _), 3)</expect>

  <agent name="sleeper" at="10, 2">
    <Emotion><drive name="energy" initial="5"/></Emotion>
    <Action><ability name="nap"><effects>wait(1), +energy(2 * energy)</effects></ability></Action>
    <Planning><goal name="revive" achieve="energy(E), E > 30"/></Planning>
  </agent>
  <expect agent="sleeper" at="30s">achieved(revive), energy(40.0)</expect>

  <!-- The towers of Hanoi by methods, with arithmetic in a task's argument. -->
  <agent name="monk" at="12, 0">
    <KnowledgeBase><beliefs>peg(a, [1, 2, 3, 4, 5]). peg(b, []). peg(c, []).</beliefs></KnowledgeBase>
    <Action>
      <ability name="shift(From, To)">
        <preconditions>peg(From, [Disc | Rest]), peg(To, Pile), (Pile = [Top | _] -> Disc < Top ; true)</preconditions>
        <effects>wait(0.1), -peg(From, _), -peg(To, _), +peg(From, Rest), +peg(To, [Disc | Pile])</effects>
      </ability>
    </Action>
    <Planning>
      <method task="tower(0, _, _, _)"/>
      <method task="tower(N, A, B, C)" when="N > 0">tower(N - 1, A, C, B), shift(A, B), tower(N - 1, C, B, A)</method>
      <goal name="move" perform="tower(5, a, c, b)"/>
    </Planning>
  </agent>
  <expect agent="monk" at="30s">achieved(move), peg(c, [1, 2, 3, 4, 5]), count(did(shift(_, _), _), 31)</expect>

  <!-- The cheapest way to the first condition spoils the rest of the method. -->
  <agent name="camper" at="14, 0">
    <KnowledgeBase><beliefs>has(map). has(log).</beliefs></KnowledgeBase>
    <Action>
      <ability name="burn(map)"><preconditions>has(map)</preconditions><effects>-has(map), +warm</effects></ability>
      <ability name="burn(log)" cost="5"><preconditions>has(log)</preconditions><effects>-has(log), +warm</effects></ability>
      <ability name="hike"><preconditions>has(map)</preconditions><effects>+home</effects></ability>
    </Action>
    <Planning>
      <method task="survive">achieve(warm), hike</method>
      <goal name="live" perform="survive"/>
    </Planning>
  </agent>
  <expect agent="camper" at="30s">achieved(live), did(burn(log)), \+ failed(_, _)</expect>
</scenario>
