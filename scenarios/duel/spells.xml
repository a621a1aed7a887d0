<!-- The rules of the game. The world applies them, and each mage searches through them. -->
<rules name="spells">
  emotion(happiness).  emotion(sadness).  emotion(fear).
  emotion(anger).  emotion(gloat).  emotion(surprise).

  % What each emotion urges, and how strongly.
  tendency(anger, blast, 0.8).      tendency(anger, bolt, 0.2).
  tendency(gloat, drain, 0.7).      tendency(gloat, blast, 0.3).
  tendency(happiness, gather, 0.6). tendency(happiness, bolt, 0.4).
  tendency(fear, shield, 0.8).      tendency(fear, heal, 0.2).
  tendency(surprise, mirror, 0.7).  tendency(surprise, bolt, 0.3).
  tendency(sadness, heal, 0.7).     tendency(sadness, shield, 0.3).

  attack(blast, 26).  attack(bolt, 13).  attack(drain, 12).

  % A mage is mage(Health, Ward, Power). A ward lasts until its owner's next spell.
  state(Mage, mage(Health, Ward, Power)) :- health(Mage, Health), ward(Mage, Ward), power(Mage, Power).

  % spell(Spell, Caster, Foe, CasterAfter, FoeAfter, Result)
  spell(Ward, mage(H, _, P), Foe, mage(H, Ward, P), Foe, warded) :- member(Ward, [shield, mirror]).
  spell(gather, mage(H, _, _), Foe, mage(H, none, 2), Foe, gathered).
  spell(heal, mage(H, _, P), Foe, mage(H1, none, P), Foe, healed) :- H1 is min(100, H + 12).
  spell(Spell, mage(H, _, P), mage(FH, Ward, FP), mage(H1, none, 1), mage(FH1, Ward, FP), Result) :-
    attack(Spell, Force), meets(Spell, Ward, Result), Harm is Force * P,
    ( Result == hit -> FH1 is max(0, FH - Harm) ; FH1 = FH ),
    ( Result == reflected -> H1 is max(0, H - Harm)
    ; Result == hit, Spell == drain -> H1 is min(100, H + Harm // 2)
    ; H1 = H ).

  % A shield stops all but a bolt. A mirror returns a blast, and stops nothing else.
  meets(Spell, Ward, Result) :-
    ( Ward == shield, Spell \== bolt -> Result = blocked
    ; Ward == mirror, Spell == blast -> Result = reflected
    ; Result = hit ).

  strongest(Mage, Emotion) :- aggregate_all(max(Level, E), feels(Mage, E, Level), max(_, Emotion)).
</rules>
