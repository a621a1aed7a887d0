<!--
  A camera agent. It frames whoever matters most, with those who stand near, and holds each shot for
  a while. Add clauses to interest(Thing, Score) to say what else matters, and to figure(Thing) for
  bodies of a class other than agent.
-->
<role name="camera" control="none">
  <Body present="false"/>
  <Reasoning>
    <rules name="camera">
      figure(Thing) :- class(Thing, agent), \+ me(Thing).

      interest(Thing, 30) :- hears(Thing, _), figure(Thing).
      interest(Thing, 15) :- gesture(Thing, _).
      interest(Thing, Score) :- feels(Thing, _, Level), Level >= 50, Score is Level / 5.

      in_shot(Thing, Best) :- interest(Star, Score), Score >= Best * 0.8, beside_star(Thing, Star).
      beside_star(Star, Star).
      beside_star(Thing, Star) :- figure(Thing), distance(Thing, Star, Metres), Metres < 4.

      % While nothing stands out, it shows everybody.
      shot(Things) :-
        ( aggregate_all(max(Score), interest(_, Score), Best)
        -> findall(Thing, in_shot(Thing, Best), Found)
        ;  findall(Thing, figure(Thing), Found) ),
        sort(Found, Things).
    </rules>
  </Reasoning>
  <Action>
    <ability name="hold_shot"><effects>wait(2.5)</effects></ability>
  </Action>
  <Planning>
    <goal name="frame" when="\+ desires(frame), shot(Things), \+ framed(Things)" key="Things"
          perform="-framed(_), +framed(Things), direct(cue(frame(Things))), hold_shot"/>
  </Planning>
</role>
