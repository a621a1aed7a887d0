<!-- The referee. The item `game` holds the state of the match, and is not drawn. -->
<scene>
  <item name="game" class="game" translation="0, 5">
    <semanticModel>
      <element name="phase" domain="[playing, over]" initial="playing"/>
      <element name="player" domain="[person, machine]" initial="machine"/>
      <element name="throws" initial="0"/>
      <element name="hits" initial="0"/>
      <element name="misses" initial="0"/>
    </semanticModel>
  </item>
  <rules>
    ready :- forall(member(A, [potato, teen]), (in_view(A, yes), registered(A, yes))).
    past_the_pitch(Axe) :- at(Axe, X, _, Z), ( abs(X) > 7.05 ; Z < -3.45 ; Z > 4.8 ), !.
    axes_in_hand(N) :- count(class(_, axe), Out), N is ${axes} - Out.
    spared :- hits(game, N), N > 0, since(hits(game, N), Seconds), Seconds < 3.5.
    winner(potato) :- hits(game, N), N >= ${hits}.
    winner(teen) :- misses(game, N), N >= ${misses}.
  </rules>

  <rule when="in_view(A, Answer)">if(Answer == yes, cue(shown(A, true)), cue(shown(A, false)))</rule>

  <!-- An axe spins as it flies, so its course is kept apart from its heading. -->
  <rule when="class(Axe, axe), launched_by(Axe, potato)">
    heading(potato, Course), set(Axe, course, Course), add(game, throws, 1)
  </rule>
  <every time="0.05s" when="class(Axe, axe), \+ flight(Axe, stuck)">turn(Axe, 50)</every>
  <rule when="gesture(potato, throw)">set(potato, arm, raised)</rule>
  <rule when="\+ gesture(potato, throw)">set(potato, arm, lowered)</rule>

  <!-- After a hit he is spared until he is back on his feet. -->
  <rule when="flight(Axe, flying), touching(Axe, teen), ready, phase(game, playing), \+ spared">
    set(Axe, flight, spent), add(game, hits, 1), inform(teen, hit(Axe)), inform(potato, hit(Axe))
  </rule>
  <rule when="class(Axe, axe), past_the_pitch(Axe)">
    if((flight(Axe, flying), phase(game, playing)), (add(game, misses, 1), inform(teen, missed(Axe))), true),
    set(Axe, flight, stuck), glide(Axe, Axe, 0)
  </rule>

  <rule when="phase(game, playing), winner(Who)">
    set(game, phase, over), inform(potato, won(Who)), inform(teen, won(Who)),
    if(Who == potato, cue(caption("The potato wins!", 6)), cue(caption("The teenager wins!", 6)))
  </rule>
  <rule when="since(phase(game, over), S), S > 7">signal(new_game)</rule>

  <rule when="throws(game, N)">cue(score("Throws", N))</rule>
  <rule when="hits(game, N)">cue(score("Hits of ${hits}", N))</rule>
  <rule when="misses(game, N)">cue(score("Misses of ${misses}", N))</rule>
  <rule when="axes_in_hand(N)">cue(score("Axes left", N))</rule>

  <!-- Until a person speaks or shows a marker, the game plays itself. -->
  <every time="2s" when="${demo} == on, player(game, machine), throws(game, N), axes_in_hand(Left), Left > 0, \+ spared">
    if(N mod 4 =:= 3, signal(shout(behind_you)), true), signal(shout(fire))
  </every>
</scene>
