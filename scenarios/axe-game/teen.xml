<!-- The target. He dodges what he sees coming, but he tires, and he can be fooled. Defeat sharpens him. -->
<agent name="teen">
  <include src="contestant.xml"/>
  <Body class="teenager" height="1.7" speed="2.6">
    <semanticModel>
      <element name="in_view" domain="[yes, no]" initial="no"/>
      <element name="registered" domain="[yes, no]" initial="no">
        <binding class="Item" target="color">
          <valueBinding semanticValue="yes" virtualValue="#e8604c"/>
          <valueBinding semanticValue="no" virtualValue="#a8adb8"/>
        </binding>
      </element>
    </semanticModel>
    <accessPoint name="register"><on>set(Self, registered, yes)</on></accessPoint>
  </Body>
  <Sensors><sight range="20" angle="220"/></Sensors>

  <Perception>
    <rules>
      % Off is how far he stands to the right of the axe's line.
      coming(Axe, Course, Off) :-
        sees(Axe), flight(Axe, flying), course(Axe, Course), at(Axe, AX, _, AZ), at(teen, X, _, Z),
        A is Course * pi / 180, (X - AX) * cos(A) + (Z - AZ) * sin(A) > 0,
        Off is (Z - AZ) * cos(A) - (X - AX) * sin(A), abs(Off) < 0.9.

      % Away from its line, unless the pitch ends there.
      way_out(Course, Off, Heading) :-
        at(teen, _, _, Z), random(-0.1, 0.1, Whim),
        ( abs(Z) > 2.2 -> Lean is -Z ; Lean is Off + Whim ),
        ( Lean > 0 -> Heading is Course + 90 ; Heading is Course - 90 ).
    </rules>
  </Perception>

  <Emotion>
    <drive name="fatigue" idle="0" change="6/s" visible="true"/>
    <drive name="skill" max="200"/>
    <emotion name="suspicion" idle="0" change="4/s"/>
    <emotion name="fear" idle="0" change="30/s" visible="true"/>
    <emotion name="joy" idle="35" change="8/s" visible="true"/>
    <appraisal when="message(_, potato, incoming)">feel(fear, 45)</appraisal>
    <appraisal when="missed(Axe)" key="Axe">feel(joy, 35)</appraisal>
    <appraisal when="hit(Axe)" key="Axe">feel(joy, -100), feel(fatigue, -100)</appraisal>
    <appraisal when="won(potato)">feel(skill, 40)</appraisal>
  </Emotion>

  <Action>
    <ability name="dodge(Course, Off)">
      <preconditions>way_out(Course, Off, Heading), fatigue(F), skill(S), Delay is 0.15 + F / (110 + S)</preconditions>
      <effects>
        wait(Delay), feel(fatigue, 28),
        together(try(step(Heading, 1.2), wait(0)), animate(duck, 0.4)), turn_to(potato)
      </effects>
    </ability>
    <ability name="stroll">
      <preconditions>random(2.5, 6, X), random(-2.6, 2.6, Z), random(1.5, 3.5, Rest)</preconditions>
      <effects>walk_to(point(X, Z)), turn_to(potato), wait(Rest)</effects>
    </ability>
  </Action>

  <Reactions>
    <reaction name="fall" when="hit(Axe)" key="Axe" priority="8">
      together(blurt(["Oof!", "Ow, my hair!", "I meant to do that."]), animate(fall, 2)), turn_to(potato)
    </reaction>
    <reaction name="count_a_miss" when="missed(Axe)" priority="9">-missed(Axe), chalk_up(misses, _)</reaction>
    <reaction name="own_the_score" when="score(misses, N), N > 0" priority="2">tell(potato, misses(N))</reaction>
    <reaction name="look_round" when="hears(potato, &quot;Look behind you!&quot;), suspicion(S), at(teen, X, _, Z)" priority="6">
      feel(suspicion, 55),
      if(S < 30, (together(say("Where?"), turn_to(point(X + 1, Z))), animate(think, 1.6), turn_to(potato)), say("Nice try."))
    </reaction>
    <reaction name="dodge" when="coming(Axe, Course, Off)" key="Axe" priority="5">
      if(coming(Axe, _, _), dodge(Course, Off))
    </reaction>
    <reaction name="taunt" when="joy(J), J > 85" priority="1">
      blurt(["Missed me!", "Half-baked!", "Is that all, small fry?"]), feel(joy, -30), animate(taunt, 1.2)
    </reaction>
    <reaction name="win" when="won(teen)" priority="7">say("Untouchable!", 1), animate(dance, 5)</reaction>
  </Reactions>

  <Planning>
    <goal name="keep_moving" when="in_view(teen, yes)" while="in_view(teen, yes)" perform="stroll" repeat="true" retry="1s"/>
  </Planning>
</agent>
