<!-- Which role cannot do without which prop. The parts and the narrator all know this. -->
<rules name="needs">
  needs(villain, apple) :- phase(theatre, peace).
  needs(hero, sword) :- phase(theatre, quest), role(Villain, villain), \+ state(Villain, beaten).
  needs(hero, potion) :- phase(theatre, quest), role(Beloved, beloved), state(Beloved, asleep).
  needs(magician, wand) :- phase(theatre, quest), role(Hero, hero), magic(Hero, no).

  carries(Who, Prop) :- holds(Who, Prop) ; me(Who), holding(Prop).

  % The donor gives nothing until the hero has passed the test.
  is_withheld(potion) :- role(Donor, donor), state(Donor, awake), carries(Donor, potion), \+ carries(Donor, basket).
</rules>
