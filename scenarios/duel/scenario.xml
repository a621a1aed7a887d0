<!-- Two mages duel. Nobody chooses their spells for them: the player can only make Ember feel. -->
<scenario name="duel" control="none">
  <include src="troupe:camera"/>
  <include src="mage.xml"/>
  <world src="arena.xml"/>

  <agent name="ember" is="mage" at="-2.8, 0" facing="25" control="influence">
    <Body color="#e8604c"/>
    <KnowledgeBase><beliefs>foe(morvan).  temper(even).</beliefs></KnowledgeBase>
  </agent>
  <agent name="morvan" is="mage" at="2.8, 0" facing="155">
    <Body color="#8d6fe0"/>
    <KnowledgeBase><beliefs>foe(ember).  wary.</beliefs></KnowledgeBase>
    <Reasoning><rules>temper(Temper) :- rival(arena, Temper).</rules></Reasoning>
  </agent>
  <agent name="camera" is="camera">
    <Reasoning><rules>interest(Mage, 30) :- figure(Mage).</rules></Reasoning>
  </agent>

  <devices>
    <!-- The doll brings one feeling to the fore, and hurries her turn along. -->
    <doll>
      forall((emotion(Other), Other \== Emotion), feel(ember, Other, -45)),
      set(ember, Emotion, 60 + 40 * Strength),
      ( phase(arena, feeling(ember)) -> set(arena, phase, moved(ember)) ; true )
    </doll>
  </devices>

  <timeline>
    <at time="0s">
      set(ember, 'cloth.diffuseColor', '0.78 0.22 0.16'), set(morvan, 'cloth.diffuseColor', '0.30 0.20 0.58'),
      cue(sky('#2b2148', 26)), cue(light(dusk)), cue(frame_from(90, 12)),
      cue(meters(ember, [health, feeling])), cue(meters(morvan, [health, feeling])),
      cue(caption("Read Morvan's feeling, and give Ember the one that answers it."))
    </at>
  </timeline>

  <!-- Morvan opens in a rage. Ember sees what is coming, but is too cheerful to care. -->
  <expect by="5s">feeling(morvan, anger)</expect>
  <expect by="25s">happened(morvan, animate(cast(blast), _))</expect>

  <!-- The reaction phase: a hit frightens one, and pleases the other. -->
  <expect by="28s">health(ember, Health), Health < 100, feeling(ember, fear), feeling(morvan, gloat)</expect>

  <!-- Frightened, she wards herself. -->
  <expect by="40s">\+ ward(ember, none)</expect>

  <!-- Left to themselves they fight it out, and another duel begins. -->
  <expect by="150s">phase(arena, won(_))</expect>
  <expect by="156s">duels(arena, 2), health(ember, 100), health(morvan, 100)</expect>
  
</scenario>
