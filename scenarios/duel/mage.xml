<!-- A mage casts what their strongest emotion urges, after weighing the foe's likely answer. -->
<role name="mage" autonomy="autonomous">
  <Body>
    <virtualModel><element source="models/mage.x3d"/></virtualModel>
    <semanticModel>
      <element name="health" initial="100"/>
      <element name="wins" initial="0"/>
      <element name="last_spell"/>
      <element name="feeling" initial="happiness"/>
      <element name="ward" domain="[none, shield, mirror]" initial="none">
        <binding class="X3D" target="ward.whichChoice">
          <valueBinding semanticValue="none" virtualValue="-1"/>
          <valueBinding semanticValue="shield" virtualValue="0"/>
          <valueBinding semanticValue="mirror" virtualValue="1"/>
        </binding>
      </element>
      <element name="power" domain="[1, 2]" initial="1">
        <binding class="X3D" target="orbs.visible">
          <valueBinding semanticValue="1" virtualValue="false"/>
          <valueBinding semanticValue="2" virtualValue="true"/>
        </binding>
      </element>
    </semanticModel>
  </Body>

  <Reasoning>
    <include src="spells.xml"/>
    <rules>
      worth(mage(H, _, P), mage(FH, _, FP), Worth) :-
        ( FH =< 0 -> Worth = 500 ; H =< 0 -> Worth = -500 ; Worth is H - FH + 14 * (P - FP) ).

      % A foe is likely to do what their emotion urges. A wary mage also expects them to repeat themselves.
      likely(Foe, Spell, Likelihood) :-
        ( wary, last_spell(Foe, Habit) -> Share = 0.4 ; Share = 1 ),
        ( feeling(Foe, Emotion), tendency(Emotion, Spell, Urge), Likelihood is Share * Urge
        ; Share < 1, Spell = Habit, Likelihood is 1 - Share ).

      % The search: a spell of one's own, then each likely answer.
      outlook(Spell, Outlook) :-
        me(Me), foe(Foe), state(Me, Mine), state(Foe, Theirs),
        spell(Spell, Mine, Theirs, Mine1, Theirs1, _),
        aggregate_all(sum(Likelihood * Worth),
                      ( likely(Foe, Answer, Likelihood),
                        spell(Answer, Theirs1, Mine1, Theirs2, Mine2, _), worth(Mine2, Theirs2, Worth) ),
                      Outlook).

      choice(Spell) :-
        me(Me), feeling(Me, Emotion), temper(Temper), impulse(Temper, Impulse),
        aggregate_all(max(Score, Urged),
                      ( tendency(Emotion, Urged, Urge), outlook(Urged, Outlook), Score is Outlook + Impulse * Urge ),
                      max(_, Spell)).

      % How much the strength of an urge counts against what the search foresees.
      impulse(even, 15).  impulse(hothead, 90).  impulse(trickster, 30).  impulse(coward, 15).

      % The reaction phase: what a result stirs in the one who cast it, and in the other.
      stirs(Side, Result, Emotion) :-
        temper(Temper), ( reacts(Temper, Side, Result, Own) -> Emotion = Own ; reacts(even, Side, Result, Emotion) ).

      reacts(even, caster, hit, happiness).       reacts(even, target, hit, fear).
      reacts(even, caster, blocked, anger).       reacts(even, target, blocked, happiness).
      reacts(even, caster, reflected, surprise).  reacts(even, target, reflected, gloat).
      reacts(even, caster, gathered, anger).      reacts(even, caster, healed, happiness).
      reacts(even, caster, warded, anger).

      reacts(hothead, caster, hit, gloat).        reacts(hothead, target, hit, anger).
      reacts(coward, caster, blocked, sadness).   reacts(coward, caster, warded, happiness).
      reacts(trickster, caster, hit, gloat).      reacts(trickster, target, hit, surprise).
      reacts(trickster, caster, warded, gloat).   reacts(trickster, target, gathered, surprise).

      opens(even, happiness).  opens(hothead, anger).  opens(coward, fear).  opens(trickster, gloat).

      bearing_of(happiness, dance).  bearing_of(sadness, cry).  bearing_of(fear, cower).
      bearing_of(anger, stomp).      bearing_of(gloat, taunt).  bearing_of(surprise, shrug).

      words(blast, "Burn!").    words(bolt, "Lightning!").  words(drain, "Your strength is mine.").
      words(shield, "Shield!"). words(mirror, "Mirror!").   words(heal, "Mend, old bones.").
      words(gather, "Power, come to me.").
    </rules>
  </Reasoning>

  <Emotion>
    <emotion name="happiness" idle="0" change="1/s" visible="true"/>
    <emotion name="sadness" idle="0" change="1/s" visible="true"/>
    <emotion name="fear" idle="0" change="1/s" visible="true"/>
    <emotion name="anger" idle="0" change="1/s" visible="true"/>
    <emotion name="gloat" idle="0" change="1/s" visible="true"/>
    <emotion name="surprise" idle="0" change="1/s" visible="true"/>

    <appraisal when="phase(arena, opening), temper(Temper), opens(Temper, Emotion)">be_seized_by(Emotion)</appraisal>
    <appraisal when="phase(arena, reacting(Caster, Result)), ( me(Caster) -> Side = caster ; Side = target ), stirs(Side, Result, Emotion)">
      be_seized_by(Emotion)
    </appraisal>
  </Emotion>

  <Action>
    <ability name="be_seized_by(Emotion)">
      <effects>
        +happiness(0), +sadness(0), +fear(0), +anger(0), +gloat(0), +surprise(0), feel(Emotion, 75)
      </effects>
    </ability>
    <ability name="cast(Spell)">
      <preconditions>foe(Foe), words(Spell, Words)</preconditions>
      <effects>
        say(Words),
        if(attack(Spell, _),
           together(animate(cast(Spell), 1.5), after(0.6, launch(Spell, Foe, 6))),
           animate(guard(Spell), 1.5))
      </effects>
    </ability>
    <program name="show_feeling">
      <rule when="me(Me), health(Me, 0)">animate(fall, 60)</rule>
      <rule when="me(Me), phase(arena, won(Me))">animate(cheer, 60)</rule>
      <rule when="me(Me), feeling(Me, Emotion), bearing_of(Emotion, Gesture)">animate(Gesture, 2.2), wait(1.2)</rule>
    </program>
  </Action>

  <Planning>
    <goal name="take_turn" importance="10" when="me(Me), phase(arena, casting(Me))"
          perform="check(choice(Spell)), cast(Spell)"/>
    <goal name="show_feeling" perform="show_feeling"/>
  </Planning>
</role>
