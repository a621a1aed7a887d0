<!-- How a dolphin swims. The surface is at y = 8. -->
<role name="dolphin" is="occ">
  <Body class="dolphin" speed="7" radius="0.5" height="0.7" reach="1.8" solid="false">
    <virtualModel><element source="models/dolphin.x3d"/></virtualModel>
  </Body>
  <Sensors><sight range="50"/></Sensors>

  <Reasoning>
    <rules>
      here(X, Y, Z) :- me(Me), at(Me, X, Y, Z).

      % The next point of an oval round the middle of the river, which rises and falls.
      further_round(Width, Depth, point(X1, Y1, Z1)) :-
        here(X, _, Z), Angle is atan2(Z / 3, X / Width) + 0.3,
        X1 is Width * cos(Angle), Y1 is Depth + 0.8 * sin(2 * Angle), Z1 is 3 * sin(Angle).

      % Points of a leap toward the middle, of a rising spiral, and of a loop.
      arc(Points) :-
        here(X, _, Z), ( X > 0 -> Way = -1 ; Way = 1 ),
        findall(point(X1, Y1, Z), ( member(Ahead-Y1, [1.5-4.5, 3-7.5, 4-9.3, 5-10, 6-9.3, 7-7.5, 8.5-5]),
                                    X1 is X + Way * Ahead ), Points).
      spiral(Phase, Points) :-
        findall(point(X, Y, Z), ( between(0, 19, Step), Angle is Phase + Step * 0.6,
                                  X is 1.8 * cos(Angle), Y is 2 + Step * 0.27, Z is 1.8 * sin(Angle) ), Points).
    </rules>
  </Reasoning>

  <Action>
    <ability name="cruise(Width, Depth, Speed)">
      <preconditions>further_round(Width, Depth, Point)</preconditions>
      <effects>swim_to(Point, Speed)</effects>
    </ability>
    <ability name="follow(Points, Speed)">
      <effects>if(Points = [Next | Rest], (swim_to(Next, Speed), follow(Rest, Speed)))</effects>
    </ability>
    <ability name="leap">
      <preconditions>arc(Points)</preconditions>
      <effects>pose(leap), follow(Points, 6.5)</effects>
    </ability>
    <ability name="dance(Phase)">
      <preconditions>spiral(Phase, Points)</preconditions>
      <effects>pose(duet), follow(Points, 3.6), pose(none)</effects>
    </ability>
  </Action>
</role>
