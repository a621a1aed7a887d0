<!--
  Feelings that arise by appraisal, after Ortony, Clore and Collins, "The Cognitive Structure of
  Emotions". An agent says what it cares about, as beliefs or rules:

    wants(State, Value)          it is glad if this condition comes true; sorry, if Value < 0
    prospect(State, Likelihood)  it expects that, with a likelihood up to 1
    stake(Goal, State, Value)    it wants State, and expects it while it has the goal
    credit(Who, State)           that is somebody's doing
    standard(Who, Deed, Value)   Who deserves praise when the condition Deed holds; or blame
    fortune(Who, State, Value)   that is good for somebody else; or bad
    likes(Who, Degree)           from -1 to 1
    trait(Trait, Degree)         extraversion, neuroticism, agreeableness, conscientiousness: 0 to 1

  Values run from -100 to 100.
-->
<role name="occ">
  <Reasoning>
    <rules name="occ">
      :- dynamic wants/2, prospect/2, stake/3, credit/2, standard/3, fortune/3, likes/2, trait/2.

      wants(State, Value) :- stake(_, State, Value).
      prospect(State, 0.5) :- stake(Goal, State, _), desires(Goal).

      % The emotion for what is good, and the one for what is bad, with the trait that deepens each.
      occ_pair(event, joy, distress, none).
      occ_pair(prospect, hope, fear, none).
      occ_pair(confirmed, satisfaction, fears_confirmed, none).
      occ_pair(averted, relief, disappointment, none).
      occ_pair(own_deed, pride, shame, conscientiousness).
      occ_pair(deed, admiration, reproach, conscientiousness).
      occ_pair(own_doing, gratification, remorse, conscientiousness).
      occ_pair(doing, gratitude, anger, none).
      occ_pair(friend, happy_for, pity, agreeableness).
      occ_pair(foe, gloating, resentment, disagreeableness).

      occ_trait(Trait, Degree) :-
        ( trait(Trait, Given) -> Degree = Given
        ; Trait == disagreeableness, trait(agreeableness, Given) -> Degree is 1 - Given
        ; Degree = 0.5 ).

      % Temperament and mood each favour the emotions of their own colour.
      occ_feeling(Kind, Value, Emotion, Amount) :-
        occ_pair(Kind, Good, Bad, Deepened), mood(Mood), occ_trait(Deepened, Depth),
        ( Value >= 0
        -> Emotion = Good, occ_trait(extraversion, Bent), Tint is 1 + Mood / 200
        ;  Emotion = Bad, occ_trait(neuroticism, Bent), Tint is 1 - Mood / 200 ),
        Amount is abs(Value) * (0.5 + Bent) * (0.5 + Depth) * Tint.

      occ_attitude(Who, Attitude) :-
        ( likes(Who, Given) -> true ; Given = 0 ),
        ( liking(Who, Learnt) -> true ; Learnt = 0 ),
        Attitude is max(-1, min(1, Given + Learnt / 100)).
    </rules>
  </Reasoning>

  <Emotion>
    <emotion name="mood" min="-100" max="100" idle="0" change="0.3/s"/>
    <emotion name="liking" min="-100" max="100" initial="0" per="agent"/>

    <emotion name="joy" change="4/s" visible="true">
      <emotionEffect target="mood" value="0.03" per="value"/>
    </emotion>
    <emotion name="distress" change="4/s" visible="true">
      <emotionEffect target="mood" value="-0.03" per="value"/>
    </emotion>
    <emotion name="hope" change="2/s"/>
    <emotion name="fear" change="4/s" visible="true">
      <emotionEffect target="mood" value="-0.015" per="value"/>
    </emotion>
    <emotion name="satisfaction" change="5/s"/>
    <emotion name="fears_confirmed" change="5/s"/>
    <emotion name="relief" change="5/s">
      <emotionEffect target="mood" value="0.02" per="value"/>
    </emotion>
    <emotion name="disappointment" change="5/s">
      <emotionEffect target="mood" value="-0.02" per="value"/>
    </emotion>
    <emotion name="pride" change="4/s" visible="true">
      <emotionEffect target="mood" value="0.02" per="value"/>
    </emotion>
    <emotion name="shame" change="4/s" visible="true">
      <emotionEffect target="mood" value="-0.02" per="value"/>
    </emotion>
    <emotion name="admiration" change="4/s"/>
    <emotion name="reproach" change="4/s"/>
    <emotion name="gratification" change="5/s"/>
    <emotion name="remorse" change="4/s"/>
    <emotion name="gratitude" change="4/s"/>
    <emotion name="anger" change="4/s" visible="true">
      <emotionEffect target="mood" value="-0.015" per="value"/>
    </emotion>
    <emotion name="happy_for" change="4/s"/>
    <emotion name="pity" change="4/s"/>
    <emotion name="gloating" change="4/s"/>
    <emotion name="resentment" change="4/s"/>

    <appraisal name="event" when="wants(State, Value), call(State)" key="State">
      occ_feeling(event, Value, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>

    <appraisal name="prospect" when="prospect(State, Likelihood), wants(State, Value), \+ State" key="State">
      occ_feeling(prospect, Value * Likelihood, Emotion, Amount), feel(Emotion, Amount),
      +occ_expects(State, Value, Emotion, Amount)
    </appraisal>
    <appraisal name="confirmed" when="occ_expects(State, Value, Suspense, Felt), \+ \+ State" key="State">
      -occ_expects(State, _, _, _), feel(Suspense, -Felt),
      occ_feeling(confirmed, Value, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>
    <appraisal name="averted" when="occ_expects(State, Value, Suspense, Felt), \+ prospect(State, _), \+ State"
               key="State">
      -occ_expects(State, _, _, _), feel(Suspense, -Felt),
      occ_feeling(averted, -Value, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>

    <appraisal name="own_deed" when="me(Me), standard(Me, Deed, Value), call(Deed)" key="Deed">
      occ_feeling(own_deed, Value, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>
    <appraisal name="deed" when="standard(Who, Deed, Value), call(Deed), \+ me(Who)" key="Who, Deed">
      occ_feeling(deed, Value, Emotion, Amount), feel(Emotion, Amount), feel(liking(Who), Value / 4)
    </appraisal>

    <appraisal name="own_doing" when="wants(State, Value), call(State), me(Me), credit(Me, State)" key="State">
      occ_feeling(own_doing, Value, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>
    <appraisal name="doing" when="wants(State, Value), call(State), credit(Who, State), \+ me(Who)"
               key="Who, State">
      occ_feeling(doing, Value, Emotion, Amount), feel(Emotion, Amount), feel(liking(Who), Value / 4)
    </appraisal>

    <appraisal name="fortune" when="fortune(Who, State, Value), call(State), \+ me(Who)" key="Who, State">
      occ_attitude(Who, Attitude), check((Attitude >= 0 -> Side = friend ; Side = foe)),
      occ_feeling(Side, Value * Attitude, Emotion, Amount), feel(Emotion, Amount)
    </appraisal>
  </Emotion>
</role>
