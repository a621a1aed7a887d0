<!-- The roles of Vladimir Propp's "Morphology of the Folktale". Each supplies goals, and has its taboos. -->
<library>
  <role name="friend" is="persona">
    <Limits>
      <taboo when="\+ role(Self, villain), member(Harm, [hit, fight, poison]), \+ role(Target, villain)">use(_, Harm, Target)</taboo>
      <taboo when="\+ role(Self, villain), role(Taker, villain)">give(_, Taker)</taboo>
    </Limits>
  </role>

  <role name="villain" is="persona">
    <Reasoning>
      <rules>
        is_pressed_by(Hero) :- playing(villain, quest), beside(hero, Hero), state(Hero, awake), magic(Hero, no).

        stake(villainy, is_now(beloved, asleep), 70) :- plays(villain).
        credit(Villain, is_now(beloved, asleep)) :- role(Villain, villain).
        wants(is_now(villain, beaten), -80) :- plays(villain).
        prospect(is_now(villain, beaten), 0.8) :- plays(villain), role(Hero, hero), magic(Hero, yes).
      </rules>
    </Reasoning>
    <Action>
      <program name="scheme">
        <rule when="not_yet(plot)">wait(7), declaim("All that happiness. I cannot bear it.", stomp), tick_off(plot)</rule>
        <rule when="\+ can(poison)">obtain(apple)</rule>
        <rule when="not_yet(offer), role(Victim, beloved)">
          walk_to(Victim), declaim("An apple, my dear?", point), tick_off(offer)
        </rule>
        <rule when="role(Victim, beloved)">wield(poison, Victim)</rule>
      </program>
      <program name="hold_out">
        <rule when="not_yet(boast)">declaim("Sleep for a hundred years!", laugh), tick_off(boast)</rule>
        <rule when="lies_about(stick)">fetch(stick)</rule>
        <rule when="distance(point(6.5, -2.5), Metres), Metres > 1">walk_to(point(6.5, -2.5))</rule>
        <rule when="role(Hero, hero), magic(Hero, yes)">turn_to(Hero), animate(cower, 2)</rule>
        <rule when="role(Hero, hero)">turn_to(Hero), wait(4), animate(taunt, 1.5)</rule>
      </program>
    </Action>
    <Planning>
      <goal name="villainy" when="playing(villain, peace)" while="playing(villain, peace)" perform="scheme" retry="1s"/>
      <goal name="hold_out" when="playing(villain, quest)" while="playing(villain, quest)" perform="hold_out" retry="1s"/>
      <goal name="repel" importance="5" when="can(hit), is_pressed_by(Hero)" while="is_pressed_by(Hero)"
            perform="turn_to(Hero), wait(3.2), wield(hit, Hero)"/>
    </Planning>
    <Limits>
      <taboo when="role(Self, villain), member(Kindness, [heal, bless])">use(_, Kindness, _)</taboo>
      <taboo when="role(Self, villain)">give(_, _)</taboo>
    </Limits>
  </role>

  <role name="hero" is="friend">
    <Reasoning>
      <rules>
        wants(is_now(beloved, asleep), -70) :- plays(hero).
        standard(Hero, is_now(villain, beaten), 70) :- role(Hero, hero).
        lacks(Prop) :- needs(hero, Prop), \+ holding(Prop), \+ ( holds(Villain, Prop), role(Villain, villain) ).
      </rules>
    </Reasoning>
    <Emotion><appraisal when="is_now(hero, stunned)">tick_off(challenge), tick_off(threat)</appraisal></Emotion>
    <Action>
      <program name="quest">
        <rule when="not_yet(challenge), role(Villain, villain), state(Villain, awake)">
          declaim("No! What have you done?", cry), walk_to(Villain), tick_off(challenge)
        </rule>
        <rule when="not_yet(threat)">declaim("Undo it, or else!", stomp), wait(2), tick_off(threat)</rule>
        <rule when="is_withheld(potion), not_yet(plea), role(Donor, donor)">
          walk_to(Donor), declaim("Please, can you help me?", bow), wait(3), tick_off(plea)
        </rule>
        <rule when="is_withheld(potion), holding(basket), role(Donor, donor)">hand(basket, Donor)</rule>
        <rule when="is_withheld(potion), lies_about(basket)">fetch(basket)</rule>
        <rule when="lacks(Prop), lies_about(Prop), distance(Prop, Metres), Metres < 3">fetch(Prop)</rule>
        <rule when="lacks(potion)">obtain(potion)</rule>
        <rule when="lacks(sword)">obtain(sword)</rule>
        <rule when="needs(magician, wand), role(Magician, magician)">walk_to(Magician), animate(bow, 3)</rule>
        <rule when="can(fight), role(Villain, villain), \+ state(Villain, beaten)">
          walk_to(Villain), declaim("Your time is up!", attack), wield(fight, Villain)
        </rule>
        <rule when="can(heal), role(Beloved, beloved)">wield(heal, Beloved)</rule>
        <rule>animate(think, 2)</rule>
      </program>
    </Action>
    <Planning>
      <goal name="interdiction" when="playing(hero, peace), role(Beloved, beloved)" while="playing(hero, peace)"
            perform="turn_to(Beloved), wait(1), declaim('Do not talk to strangers!', point)"/>
      <goal name="quest" when="playing(hero, quest)" while="playing(hero, quest)" perform="quest" retry="1s"/>
    </Planning>
  </role>

  <role name="beloved" is="friend">
    <Reasoning>
      <rules>
        wants(is_now(beloved, asleep), -60) :- plays(beloved).
        prospect(is_now(beloved, asleep), 0.9) :- playing(beloved, peace), beside(villain, _).
      </rules>
    </Reasoning>
    <Action>
      <program name="stray">
        <rule when="not_yet(leave)">wait(3.5), declaim("I am only picking flowers!", wave), tick_off(leave)</rule>
        <rule when="can(charm), not_yet(tune), beside(villain, Villain)">
          say("Shall I play you a tune?"), wield(charm, Villain), tick_off(tune)
        </rule>
        <rule>walk_to(point(1.5, 2)), animate(water, 4)</rule>
      </program>
    </Action>
    <Planning>
      <goal name="stray" when="playing(beloved, peace)" while="playing(beloved, peace)" perform="stray" retry="1s"/>
    </Planning>
  </role>

  <role name="donor" is="friend">
    <Reasoning>
      <rules>
        wants(holding(basket), 60) :- plays(donor).
        credit(Hero, holding(basket)) :- role(Hero, hero).
      </rules>
    </Reasoning>
    <Planning>
      <goal name="test_the_hero" when="playing(donor, quest), is_withheld(potion), beside(hero, Hero), \+ holds(Hero, basket)"
            while="playing(donor, quest), beside(hero, Hero)"
            perform="wait(3.5), turn_to(Hero), declaim('First find my basket, child.', point)"/>
    </Planning>
  </role>

  <role name="magician" is="friend">
    <Action>
      <program name="aid">
        <rule when="\+ can(bless)">obtain(wand)</rule>
        <rule when="role(Hero, hero), state(Hero, asleep)">wield(bless, Hero)</rule>
        <rule when="beside(hero, Hero), holds(Hero, sword), magic(Hero, no)">
          turn_to(Hero), declaim("May your blade strike true.", cast), wield(bless, Hero)
        </rule>
        <rule when="beside(hero, Hero), magic(Hero, no)">turn_to(Hero), declaim("Bring me a sword.", shrug), wait(5)</rule>
        <rule>wait(1)</rule>
      </program>
    </Action>
    <Planning>
      <goal name="aid" when="playing(magician, quest)" while="playing(magician, quest)" perform="aid" retry="1s"/>
    </Planning>
  </role>
</library>
