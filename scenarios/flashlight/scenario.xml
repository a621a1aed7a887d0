<!-- The flashlight scenario of NeXuS, made into a game: keep the teenagers from the pies until dawn. -->
<scenario name="flashlight" seed="1">
  <param name="demo" value="on"/>  <!-- Whether the torch plays by itself until its marker is seen. -->
  <param name="night" value="60"/> <!-- Seconds. -->
  <param name="hold" value="2"/>   <!-- Seconds in the beam that catch a teenager on the first night. -->
  <param name="reach" value="8"/>  <!-- Metres. -->
  <param name="spread" value="26"/><!-- Degrees. -->

  <world src="garden.xml"><scene><include src="game.xml"/></scene></world>
  <include src="teenager.xml"/>
  <agent name="teen" is="teenager" at="0, -5.3" facing="90">
    <Body color="#e8604c"/>
    <KnowledgeBase><beliefs>gap(point(0, -5.3)).</beliefs></KnowledgeBase>
  </agent>
  <agent name="mo" is="teenager" at="-5, -5.3" facing="90">
    <Body color="#f2b138"/>
    <KnowledgeBase><beliefs>gap(point(-5, -5.3)).</beliefs></KnowledgeBase>
  </agent>
  <agent name="kit" is="teenager" at="5, -5.3" facing="90">
    <Body color="#5fb7c9"/>
    <KnowledgeBase><beliefs>gap(point(5, -5.3)).</beliefs></KnowledgeBase>
  </agent>

  <devices>
    <camera at="0, 14, 12" target="0, 0, 0.5"/>
    <marker name="ground" id="0" size="0.06" anchor="true"/>
    <marker name="torch" id="1" size="0.06" drives="torch">
      <found>set(torch, power, on), set(game, guard, person)</found>
      <lost>set(torch, power, off)</lost>
    </marker>
    <voice speaker="en-gb+m2" pitch="1.25"/>

    <on signal="nightfall">
      set(game, phase, night), cue(light(night)),
      forall(class(Pie, pie), remove(Pie)),
      forall(plate(Plate), (spawn(pie, Pie, Plate), set(Pie, home, Plate))),
      forall((night(game, Night), out_from(T, First), Night >= First), set(T, state, prowling))
    </on>
    <on signal="dawn">
      set(game, phase, morning), cue(light(dawn)),
      forall(class(T, teenager), (set(T, state, waiting), reset(T, glare))),
      forall((holds(_, Pie), home(Pie, Plate)), move(Pie, Plate))
    </on>
  </devices>

  <timeline>
    <at time="0s">
      cue(camera(point(0, 13, 18), point(0, 0, 0.6))), cue(shown(game, false)), signal(nightfall),
      cue(caption("Take the torch, dazzle the thieves, and save a pie until dawn.", 12)),
      if(${demo} == on, set(torch, power, on), true)
    </at>
  </timeline>

  <expect by="10s">gesture(teen, cover_eyes)</expect>
  <expect agent="teen" by="10s">did(get_out_of_the_light)</expect>
  <expect agent="teen" by="60s">achieved(lie_low)</expect>
  <expect by="60s">state(teen, caught)</expect>
  <expect during="0s..55s">in_the_lane(mo), in_the_lane(kit)</expect>
  <expect by="65s">night(game, 2)</expect>
  <expect by="120s">holds(mo, _)</expect>
  <expect by="120s">phase(game, night), pies(N), N < 6</expect>
</scenario>
