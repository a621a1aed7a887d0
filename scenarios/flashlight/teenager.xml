<!-- A teenager who is after the pies, and cannot stand the light. -->
<role name="teenager">
  <Body class="teenager" height="1.6" speed="2.1" radius="0.25">
    <semanticModel>
      <element name="state" domain="[waiting, prowling, caught]" initial="waiting"/>
      <element name="glare" initial="0"/>
    </semanticModel>
  </Body>
  <Sensors><sight range="25"/></Sensors>

  <KnowledgeBase>
    <beliefs>
      at(table_1, -5.5, 0, 2).  at(table_2, 0, 0, 1.2).  at(table_3, 5.5, 0, 2).
      class(table_1, table).  class(table_2, table).  class(table_3, table).
    </beliefs>
  </KnowledgeBase>

  <Perception>
    <include src="beam.xml"/>
    <rules>
      dazzled :- sees(torch), me(Me), in_cone(Me, _).

      % Out by the nearer edge of the beam. Dead ahead of it, either will do.
      way_out(Heading) :-
        me(Me), bearing(torch, Me, Off), heading(torch, Axis),
        ( abs(Off) > 3 -> Lean = Off ; random(-1, 1, Lean) ),
        ( Lean > 0 -> Heading is Axis + 90 ; Heading is Axis - 90 ).
    </rules>
  </Perception>

  <Reasoning>
    <rules>
      i_am(State) :- me(Me), state(Me, State).
      pie_on(Table, Pie) :- class(Pie, pie), \+ holds(_, Pie), distance(Pie, Table, D), D < 0.7.
      worth_a_try(Table) :- class(Table, table), \+ bare(Table), \+ in_cone(Table, _).

      % The spot in the shadow of the nearest hedge.
      cover(point(X, Z)) :-
        nearest(Hedge, class(Hedge, hedge)), at(Hedge, HX, _, HZ), at(torch, TX, _, TZ),
        distance(torch, Hedge, D), D > 1, X is HX + 1.5 * (HX - TX) / D, Z is HZ + 1.5 * (HZ - TZ) / D.

      one_of(Choices, Choice) :- length(Choices, N), random(0, N, X), I is floor(X), nth0(I, Choices, Choice).
    </rules>
  </Reasoning>

  <Emotion>
    <emotion name="fear" idle="0" change="7/s" visible="true"/>
    <emotion name="joy" idle="25" change="6/s" visible="true"/>
    <emotion name="shame" idle="0" change="9/s" visible="true"/>
    <appraisal when="dazzled">feel(fear, 35), feel(joy, -25)</appraisal>
    <appraisal when="holding(_)">feel(joy, 70), feel(fear, -40)</appraisal>
    <appraisal when="i_am(caught)">feel(shame, 100), feel(fear, -100), feel(joy, -100)</appraisal>
    <appraisal when="i_am(waiting)">-bare(_)</appraisal>
  </Emotion>

  <Action>
    <ability name="blurt(Lines)">
      <preconditions>one_of(Lines, Line)</preconditions>
      <effects>say(Line)</effects>
    </ability>
    <ability name="sidestep">
      <preconditions>way_out(Heading)</preconditions>
      <effects>try(step(Heading, 1.2), try(take_cover, wait(0.2)))</effects>
    </ability>
    <ability name="take_cover">
      <preconditions>cover(Spot)</preconditions>
      <effects>walk_to(Spot)</effects>
    </ability>
    <!-- He looks again after each step, so he changes course when the light does. -->
    <program name="get_out_of_the_light">
      <rule when="dazzled, \+ i_am(caught)">sidestep</rule>
      <rule>done</rule>
    </program>
    <ability name="help_himself(Table)">
      <effects>
        walk_to(Table), turn_to(Table), animate(reach, 1),
        if(pie_on(Table, Pie), (walk_to(Pie), grasp(Pie)), +bare(Table))
      </effects>
    </ability>
  </Action>

  <Reactions>
    <reaction name="dodge" when="dazzled, \+ i_am(caught)" priority="2">
      together(pose(cover_eyes), blurt(["My eyes!", "Too bright!", "Ow! Turn it off!", "I'm not here!"])),
      get_out_of_the_light, check(facing(Onward)), try(step(Onward, 0.7), wait(0)), pose(none)
    </reaction>
  </Reactions>

  <Planning>
    <goal name="slink_off" when="i_am(caught), gap(Gap)" importance="9" while="i_am(caught)" retry="1s" repeat="true"
          perform="own_up, walk_to(Gap), animate(sulk, 8)"/>
    <goal name="get_away" when="holding(Pie), gap(Gap)" importance="7" while="holding(Pie)" retry="1s" repeat="true"
          perform="walk_to(Gap)"/>
    <goal name="celebrate" when="got_away(Pie)" importance="8"
          perform="blurt(['Cherry! My favourite.', 'Too easy.', 'Still warm!']), animate(cheer, 1.5), animate(eat, 4)"
          finally="-got_away(Pie)"/>
    <goal name="lie_low" when="fear(F), F > 55, i_am(prowling)" importance="5" while="i_am(prowling)" retry="2s"
          perform="hide"/>
    <goal name="raid" when="i_am(prowling)" importance="3" while="i_am(prowling)" retry="1s" repeat="true"
          perform="sneak"/>
    <goal name="loiter" when="gap(Gap)" importance="1" retry="1s" repeat="true"
          perform="walk_to(Gap), turn_to(table_2), animate(wait, 4)"/>

    <method task="own_up">blurt(["It wasn't me!", "I was only smelling it.", "Don't tell my mum."]), animate(shrug, 1.2)</method>
    <method task="hide">take_cover, animate(crouch, 2), feel(fear, -30)</method>
    <method task="sneak" when="findall(T, worth_a_try(T), Tables), one_of(Tables, Table)">help_himself(Table)</method>
    <method task="sneak">hide</method>
  </Planning>
</role>
