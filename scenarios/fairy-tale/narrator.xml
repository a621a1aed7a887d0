<!-- The director. It tells the tale as it turns out, and steps in when the tale is stuck. -->
<agent>
  <Reasoning>
    <include src="needs.xml"/>
    <rules>
      telling(phase(theatre, peace), "Once upon a time, all was well.", day).
      telling(phase(theatre, quest), "A shadow fell, and the hero set out to lift it.", dusk).
      telling((phase(theatre, quest), role(Hero, hero), holds(Hero, potion)), "The hero had the cure, but not yet the means.", dusk).
      telling((role(Hero, hero), magic(Hero, yes)), "Now the hero was ready.", dawn).
      telling(phase(theatre, wedding), "And they lived happily ever after.", day).
      telling(phase(theatre, ruin), "And so, for once, the villain won.", night).

      is_kept_from(Who, Prop) :-
        needs(Role, Prop), role(Who, Role), holds(Other, Prop), Other \== Who, \+ is_withheld(Prop).
      is_kept_from(Hero, basket) :- is_withheld(potion), role(Hero, hero), holds(Other, basket), Other \== Hero.
    </rules>
  </Reasoning>
  <Planning>
    <goal name="tell" importance="2" when="telling(Turn, Words, Light), call(Turn)" key="Words"
          perform="narrate(Words), direct(cue(light(Light)))"/>
    <goal name="magpie" when="is_kept_from(Who, Prop)" while="is_kept_from(Who, Prop)" earliest="25s"
          perform="narrate('Just then a magpie stole something, and dropped it again.'), direct(move(Prop, Who))"/>
    <goal name="hasten" when="phase(theatre, peace)" while="phase(theatre, peace)" earliest="75s"
          perform="direct(set(theatre, phase, quest))"/>
  </Planning>
</agent>
