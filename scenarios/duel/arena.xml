<!-- The referee. A turn has three phases: feeling, casting and reacting. -->
<world name="arena">
  <dimension x="14" y="6" z="12"/>
  <scene>
    <item name="arena" class="scenery" solid="false" opaque="false">
      <dimension x="14" y="0.02" z="12"/>
      <virtualModel><element source="models/arena.x3d"/></virtualModel>
      <semanticModel>
        <element name="phase" initial="opening"/>
        <element name="duels" initial="1"/>
        <element name="opener" initial="ember"/>
        <element name="rival" domain="[hothead, trickster, coward]" initial="hothead"/>
      </semanticModel>
    </item>
    <template name="blast" class="spell" lifetime="0.9s">
      <dimension x="0.1" y="0.1" z="0.1"/>
      <virtualModel><element source="models/blast.x3d"/></virtualModel>
    </template>
    <template name="bolt" class="spell" lifetime="0.9s">
      <dimension x="0.1" y="0.1" z="0.1"/>
      <virtualModel><element source="models/bolt.x3d"/></virtualModel>
    </template>
    <template name="drain" class="spell" lifetime="0.9s">
      <dimension x="0.1" y="0.1" z="0.1"/>
      <virtualModel><element source="models/drain.x3d"/></virtualModel>
    </template>
    <template name="sparkle" class="spell" lifetime="2s" solid="false" opaque="false">
      <virtualModel><element source="models/sparkle.x3d"/></virtualModel>
    </template>

    <include src="spells.xml"/>
    <rules>
      other(ember, morvan).  other(morvan, ember).
      next_rival(hothead, trickster).  next_rival(trickster, coward).  next_rival(coward, hothead).

      has_lasted(Phase, Seconds) :- phase(arena, Phase), since(phase(arena, Phase), Age), Age >= Seconds.
      % How long each is given to come to a feeling.
      time_to_feel(ember, 6).  time_to_feel(morvan, 1).

      report(hit, "A hit!").                 report(blocked, "The shield holds.").
      report(reflected, "The mirror throws it back!").
      report(warded, "A ward goes up.").     report(healed, "Wounds close.").
      report(gathered, "The next attack will strike twice as hard.").
    </rules>

    <rule when="other(Mage, _), strongest(Mage, Emotion)">set(Mage, feeling, Emotion)</rule>
    <rule when="wins(Mage, Wins)">cue(score(Mage, Wins))</rule>

    <rule when="has_lasted(opening, 5), opener(arena, Mage)">set(arena, phase, feeling(Mage))</rule>
    <rule when="phase(arena, feeling(ember))">cue(caption("Ember's turn. How should she feel?", 6))</rule>
    <rule when="time_to_feel(Mage, Seconds), has_lasted(feeling(Mage), Seconds)">set(arena, phase, moved(Mage))</rule>
    <rule when="has_lasted(moved(Mage), 0.8)">set(arena, phase, casting(Mage))</rule>

    <rule when="phase(arena, casting(Mage)), happened(Mage, animate(Gesture, _)), member(Gesture, [cast(Spell), guard(Spell)])">
      other(Mage, Foe), state(Mage, Mine), state(Foe, Theirs),
      spell(Spell, Mine, Theirs, mage(Health, Ward, Power), mage(FoeHealth, _, _), Result),
      set(Mage, health, Health), set(Mage, ward, Ward), set(Mage, power, Power), set(Foe, health, FoeHealth),
      set(Mage, last_spell, Spell),
      ( Result == healed -> spawn(sparkle, Mage) ; true ),
      report(Result, Words), cue(caption(Words)), set(arena, phase, reacting(Mage, Result))
    </rule>
    <rule when="has_lasted(reacting(Mage, _), 2), other(Mage, Foe)">
      ( health(Loser, 0), other(Loser, Winner)
      -> add(Winner, wins, 1), set(arena, opener, Loser), set(arena, phase, won(Winner))
      ;  set(arena, phase, feeling(Foe)) )
    </rule>

    <!-- Each time that Morvan is beaten, he comes back in another temper. -->
    <rule when="phase(arena, won(ember))">
      cue(caption("Ember wins! Morvan will be back, and not as he was.")),
      rival(arena, Old), next_rival(Old, New), set(arena, rival, New)
    </rule>
    <rule when="phase(arena, won(morvan))">cue(caption("Morvan wins. Again!"))</rule>
    <rule when="has_lasted(won(_), 6)">
      forall(other(Mage, _), (reset(Mage, health), reset(Mage, ward), reset(Mage, power), reset(Mage, last_spell))),
      add(arena, duels, 1), set(arena, phase, opening)
    </rule>
  </scene>
</world>
