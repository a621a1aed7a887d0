<!--
  An agent who knows what to do with props. A prop tells it which of its targeted access points there
  are by the element `grants`: one name, or a list of them.
-->
<role name="bearer">
  <Reasoning>
    <rules name="bearer">
      :- dynamic grants/2.
      offers(Prop, Action) :- grants(Prop, Granted), ( is_list(Granted) -> member(Action, Granted) ; Action = Granted ).
      can(Action) :- holding(Prop), offers(Prop, Action).
      inventory(Items) :- findall(Item, holding(Item), Items).
    </rules>
  </Reasoning>
  <Action>
    <ability name="fetch(Prop)">
      <preconditions>at(Prop, _, _, _), \+ holds(_, Prop), \+ holding(Prop)</preconditions>
      <effects>walk_to(Prop), grasp(Prop), +holding(Prop)</effects>
    </ability>
    <ability name="hand(Prop, Taker)">
      <preconditions>holding(Prop)</preconditions>
      <effects>walk_to(Taker), give(Prop, Taker), -holding(Prop)</effects>
    </ability>
    <ability name="wield(Action, Target)">
      <preconditions>holding(Prop), offers(Prop, Action)</preconditions>
      <effects>walk_to(Target), use(Prop, Action, Target)</effects>
    </ability>
  </Action>
</role>
