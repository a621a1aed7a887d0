<!-- The shape of the beam. The world and the teenagers reckon it alike. -->
<rules>
  % Bearing is the turn from the beam's axis to the thing. A body is 0.3 m to either side of its middle.
  in_cone(Thing, Bearing) :-
    power(torch, on), distance(torch, Thing, D), D < ${reach}, bearing(torch, Thing, Bearing),
    abs(Bearing) < ${spread} / 2 + atan2(0.3, D) * 180 / pi.
</rules>
