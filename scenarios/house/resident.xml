<!-- What the three have in common: needs, feelings, manners, and knowing their way about. -->
<role name="resident">
  <Body speed="1.3" radius="0.25" reach="0.6"/>
  <Sensors>
    <sight range="9" angle="200"/>
    <hearing range="9"/>
  </Sensors>

  <KnowledgeBase>
    <beliefs>
      at(fridge, -6.45, 0, -5.05).  at(stove, -3.1, 0, -5.1).  at(table, -5.6, 0, -2.45).
      at(sofa, -4.9, 0, -0.68).  at(armchair, -1.9, 0, 1.7).  at(tv, -6.25, 0, 2.2).
      at(shower, -0.8, 0, -4.8).  at(double_bed, 4.9, 0, -4.3).  at(bed, 6.3, 0, -0.08).
      at(piano, 3.7, 0, 2.45).  at(bench, 4, 0, 4.2).

      housemate(ada).  housemate(ben).  housemate(cleo).
    </beliefs>
    <episode context="talked_with(P)" when="hears(P, _), person(P)" keep="hears(P, _), joy(_)"/>
    <episode context="lost_temper" when="anger(A), A > 40" keep="doing(_), hears(_, _)"/>
    <ontology>
      is_a(sofa, seat, 1).  is_a(armchair, seat, 1).  is_a(bench, seat, 1).  is_a(bed, seat, 0.4).
      is_a(seat, furniture, 1).  is_a(bed, furniture, 1).  is_a(table, furniture, 1).
      is_a(tv, appliance, 1).  is_a(lamp, appliance, 1).  is_a(stove, appliance, 1).
      is_a(fridge, appliance, 1).  is_a(cake, food, 1).
      has(seat, comfort, 0.8).  has(tv, noise, 0.9).  has(cake, sweetness, 1).
    </ontology>
  </KnowledgeBase>

  <Reasoning>
    <rules>
      person(P) :- class(P, agent), \+ me(P).
      approachable(P) :- sees(P), person(P), \+ gesture(P, sleep), \+ gesture(P, shower).

      % An opening, and the answer to it.
      small_talk("Lovely day, isn't it?", "It is, for once!").
      small_talk("Have you seen my socks?", "Try under the sofa.").
      small_talk("Whose turn is it to wash up?", "Yours, I believe.").
      small_talk("I dreamt we had a goat.", "Please don't get ideas.").
      small_talk("Do you ever feel watched?", "Only from above.").
      small_talk("We should paint the hall.", "You said that last year.").

      any_opening(Line) :-
        findall(L, small_talk(L, _), Lines), length(Lines, N),
        random(0, N, X), I is floor(X), nth0(I, Lines, Line).
    </rules>
  </Reasoning>

  <Emotion>
    <drive name="hunger" idle="100" initial="30" change="0.55/s"/>
    <drive name="grime" idle="100" initial="20" change="0.35/s"/>
    <drive name="tiredness" idle="100" initial="5" change="0.42/s"/>
    <drive name="chattiness" idle="100" initial="30" change="1.2/s"/>
    <emotion name="joy" idle="35" initial="55" change="0.8/s" visible="true"/>
    <emotion name="anger" idle="0" change="3/s" visible="true"/>
    <emotion name="surprise" idle="0" change="25/s"/>

    <appraisal when="hears(P, Line), person(P), small_talk(_, Line)">feel(joy, 25)</appraisal>
    <appraisal when="sees(P), feels(P, anger, A), A > 40">feel(joy, -15)</appraisal>
    <appraisal when="sees(C), class(C, cake)">feel(joy, 15), feel(hunger, 20)</appraisal>
  </Emotion>

  <Action>
    <!-- There are two ways to be fed, and the planner takes the cheaper. -->
    <ability name="raid_fridge" duration="6s">
      <preconditions>\+ has(_)</preconditions>
      <effects>walk_to(fridge), access(fridge, handle), animate(think, 1.5), +has(ingredients)</effects>
    </ability>
    <ability name="cook" duration="7s">
      <preconditions>has(ingredients)</preconditions>
      <effects>
        walk_to(stove),
        try(access(stove, knob), grumble("I need the stove too, you know.")),
        turn_to(stove), animate(cook, 4), -has(ingredients), +has(meal)
      </effects>
    </ability>
    <ability name="dine" duration="8s">
      <preconditions>has(meal)</preconditions>
      <effects>walk_to(table), animate(sit_and_eat, 6), -has(meal), +hunger(0), feel(joy, 15)</effects>
    </ability>
    <ability name="scoff(Cake)" duration="6s">
      <preconditions>class(Cake, cake), at(Cake, _, _, _), \+ holds(_, Cake)</preconditions>
      <effects>
        walk_to(Cake), grasp(Cake), say("Nobody will miss this.", 2), animate(eat, 3),
        access(Cake, bite), +hunger(0), feel(joy, 45)
      </effects>
    </ability>

    <ability name="take_shower" duration="14s">
      <effects>
        walk_to(shower),
        try(access(shower, tap), wait_for_shower),
        walk_to(point(-0.8, -4.8)), turn_to(hall), animate(shower, 9), +grime(0), feel(joy, 20)
      </effects>
    </ability>
    <ability name="wait_for_shower">
      <effects>
        grumble("Hurry up in there!"), walk_to(point(0.2, -2.6)),
        wait_until(bather(shower, nobody), 15), walk_to(shower), access(shower, tap)
      </effects>
    </ability>

    <ability name="switch(Thing, Wanted)">
      <preconditions>power(Thing, Now), member(Wanted, [on, off]), Now \== Wanted</preconditions>
      <effects>
        walk_to(Thing), if(power(Thing, Wanted), wait(0.2), access(Thing, switch)),
        +power(Thing, Wanted)
      </effects>
    </ability>

    <ability name="grumble(Words)">
      <effects>feel(anger, 55), feel(joy, -30), together(say(Words, 2), animate(stomp, 2))</effects>
    </ability>
  </Action>

  <Reactions>
    <reaction name="answer" when="hears(P, Line), small_talk(Line, Answer), distance(P, D), D < 2">
      turn_to(P), wait(2.2), say(Answer, 2), animate(laugh, 1.2), feel(joy, 20), feel(chattiness, -25)
    </reaction>
    <reaction name="welcome" when="sees(P), person(P), \+ housemate(P), \+ welcomed(P)">
      +welcomed(P), feel(surprise, 90), turn_to(P), wait(0.8),
      together(say("Oh! A visitor. Do come in.", 2), animate(wave, 2)), feel(joy, 25)
    </reaction>
  </Reactions>

  <Planning>
    <goal name="eat" when="hunger(H), H > 60" importance="H" achieve="hunger(Left), Left < 30" repeat="true"/>
    <goal name="wash" when="grime(G), G > 60" importance="G" perform="take_shower" repeat="true"/>
    <goal name="chat" when="chattiness(C), C > 60" importance="55" perform="find_company" retry="12s" repeat="true"/>
    <goal name="sleep" when="it_is(night), sleeps_in(Bed)" importance="200" while="it_is(night)"
          perform="say('Good night!', 1), walk_to(Bed), animate(sleep, 60)"
          finally="+tiredness(0), animate(stretch, 2)"/>

    <method task="find_company" when="nearest(P, approachable(P)), any_opening(Line)">
      walk_to(P), turn_to(P), say(Line, 2.2), +chattiness(0), wait(2.2), animate(nod, 1)
    </method>
  </Planning>
</role>
