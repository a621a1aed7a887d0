<!-- The rules of the game. The item `game` holds its state, and is not drawn. -->
<scene>
  <include src="beam.xml"/>
  <item name="game" class="game" translation="0, 6">
    <semanticModel>
      <element name="phase" domain="[night, morning]" initial="morning"/>
      <element name="night" initial="1"/>
      <element name="caught" initial="0"/>
      <element name="guard" domain="[person, machine]" initial="machine"/>
    </semanticModel>
  </item>
  <rules>
    plate(point(X, 0.76, Z)) :- class(T, table), at(T, TX, _, Z), member(Side, [-0.27, 0.27]), X is TX + Side.
    in_the_lane(T) :- at(T, _, _, Z), Z < -4.6.
    lit(T) :- in_cone(T, _), visible(T, torch).
    pies(N) :- count(class(_, pie), N).
    seconds_to_dawn(S) :- since(phase(game, night), Passed), S is 5 * ceiling((${night} - Passed) / 5).
    out_from(teen, 1).  out_from(mo, 2).  out_from(kit, 3).
  </rules>

  <!-- Light on a trespasser adds up, and fades in the dark. Each night it takes more to catch him. -->
  <every time="0.1s" when="state(T, prowling), glare(T, G)">
    if((lit(T), \+ in_the_lane(T)), add(T, glare, 1), if(G > 0, add(T, glare, -1), true))
  </every>
  <rule when="glare(T, G), night(game, Night), G / 10 >= ${hold} + (Night - 1) / 2" key="T">
    set(T, state, caught), set(T, glare, 0), add(game, caught, 1),
    forall((holds(T, Pie), home(Pie, Plate)), move(Pie, Plate))
  </rule>
  <rule when="state(T, caught), since(state(T, caught), S), S > 8">set(T, state, prowling)</rule>
  <rule when="holds(T, Pie), in_the_lane(T)">remove(Pie), inform(T, got_away(Pie))</rule>

  <rule when="phase(game, night), pies(0)">
    signal(dawn), cue(caption("Not a crumb is left. Try again tonight.", 6))
  </rule>
  <rule when="seconds_to_dawn(S), S =< 0">
    signal(dawn), add(game, night, 1), cue(caption("Dawn, and there is pie for breakfast. Word will get round.", 6))
  </rule>
  <rule when="since(phase(game, morning), S), S > 7">signal(nightfall)</rule>

  <rule when="night(game, N)">cue(score("Night", N))</rule>
  <rule when="pies(N)">cue(score("Pies", N))</rule>
  <rule when="caught(game, N)">cue(score("Caught", N))</rule>
  <rule when="seconds_to_dawn(S)">cue(score("To dawn", S))</rule>

  <!-- Until a person takes the torch, it swings lazily after the nearest trespasser. -->
  <every time="0.1s" when="guard(game, machine), power(torch, on)">
    aggregate_all(min(D, T), (state(T, prowling), \+ in_the_lane(T), distance(torch, T, D)), min(_, Nearest)),
    bearing(torch, Nearest, Off), turn(torch, max(-1.2, min(1.2, Off)))
  </every>
</scene>
