<!-- An argument that no precondition binds takes the values that the goal needs, things or not. -->
<scenario name="arguments" until="3s">
  <role name="cleaner">
    <KnowledgeBase><beliefs>rents(tom, attic). rents(tom, cellar). dirty(mug). dirty(pan).</beliefs></KnowledgeBase>
    <Action>
      <ability name="sweep(Room)"><effects>wait(0.2), +swept(Room)</effects></ability>
      <ability name="wash(Dish)"><effects>wait(0.2), -dirty(Dish)</effects></ability>
    </Action>
  </role>
  <agent name="ann" is="cleaner" at="0, 0">
    <Planning><goal name="tidy" achieve="forall(member(R, [hall, den]), swept(R))"/></Planning>
  </agent>
  <agent name="bob" is="cleaner" at="2, 0">
    <Planning><goal name="tidy" achieve="forall(rents(tom, R), swept(R))"/></Planning>
  </agent>
  <agent name="cy" is="cleaner" at="4, 0">
    <Reasoning><rules>all_swept([]). all_swept([R | Rest]) :- swept(R), all_swept(Rest).</rules></Reasoning>
    <Planning><goal name="tidy" achieve="all_swept([hall, den])"/></Planning>
  </agent>
  <agent name="di" is="cleaner" at="6, 0">
    <Planning><goal name="tidy" achieve="\+ dirty(_)"/></Planning>
  </agent>

  <expect agent="ann" at="3s">achieved(tidy), count(did(sweep(_), _), 2)</expect>
  <expect agent="bob" at="3s">achieved(tidy), count(did(sweep(_), _), 2)</expect>
  <expect agent="cy" at="3s">achieved(tidy), count(did(sweep(_), _), 2)</expect>
  <expect agent="di" at="3s">achieved(tidy), did(wash(mug)), did(wash(pan))</expect>
</scenario>
