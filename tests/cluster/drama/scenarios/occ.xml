<!-- Each of the ready-made emotions arises from its own cause, in the measure of personality and mood. -->
<scenario until="10s">
  <include src="troupe:occ"/>
  <role name="feeler" is="occ"><Body solid="false"/></role>

  <agent name="winner" is="feeler"><KnowledgeBase><beliefs>wants(won, 40).  prospect(won, 0.5).</beliefs></KnowledgeBase></agent>
  <agent name="victim" is="feeler"><KnowledgeBase><beliefs>wants(hurt, -40).  prospect(hurt, 0.5).</beliefs></KnowledgeBase></agent>
  <agent name="spared" is="feeler"><KnowledgeBase><beliefs>wants(hurt, -40).  prospect(hurt, 0.5).</beliefs></KnowledgeBase></agent>
  <agent name="jilted" is="feeler"><KnowledgeBase><beliefs>wants(won, 40).  prospect(won, 0.5).</beliefs></KnowledgeBase></agent>
  <agent name="maker" is="feeler"><KnowledgeBase><beliefs>standard(maker, won, 40).  wants(won, 40).  credit(maker, won).</beliefs></KnowledgeBase></agent>
  <agent name="sinner" is="feeler"><KnowledgeBase><beliefs>standard(sinner, hurt, -40).  wants(hurt, -40).  credit(sinner, hurt).</beliefs></KnowledgeBase></agent>
  <agent name="fan" is="feeler"><KnowledgeBase><beliefs>standard(maker, won, 40).  wants(won, 40).  credit(maker, won).</beliefs></KnowledgeBase></agent>
  <agent name="judge" is="feeler"><KnowledgeBase><beliefs>standard(sinner, hurt, -40).  wants(hurt, -40).  credit(sinner, hurt).</beliefs></KnowledgeBase></agent>
  <agent name="friend" is="feeler"><KnowledgeBase><beliefs>fortune(winner, won, 40).  fortune(victim, hurt, -40).  likes(winner, 1).  likes(victim, 1).</beliefs></KnowledgeBase></agent>
  <agent name="foe" is="feeler"><KnowledgeBase><beliefs>fortune(winner, won, 60).  fortune(victim, hurt, -30).  likes(winner, -1).  likes(victim, -1).</beliefs></KnowledgeBase></agent>
  <agent name="stoic" is="feeler"><KnowledgeBase><beliefs>wants(hurt, -40).  trait(neuroticism, 0).</beliefs></KnowledgeBase></agent>
  <agent name="worrier" is="feeler"><KnowledgeBase><beliefs>wants(hurt, -40).  trait(neuroticism, 1).</beliefs></KnowledgeBase></agent>
  <agent name="gloomy" is="feeler">
    <KnowledgeBase><beliefs>wants(hurt, -40).</beliefs></KnowledgeBase>
    <Emotion><emotion name="mood" min="-100" max="100" initial="-100"/></Emotion>
  </agent>
  <agent name="striver" is="feeler">
    <KnowledgeBase><beliefs>stake(win, won, 40).</beliefs></KnowledgeBase>
    <Planning><goal name="win" deadline="2s" perform="wait(5), +won"/></Planning>
  </agent>

  <timeline>
    <at time="2s">
      forall(member(Who, [winner, maker, fan, friend, foe]), inform(Who, won)),
      forall(member(Who, [victim, sinner, judge, friend, foe, stoic, worrier, gloomy]), inform(Who, hurt)),
      forget(spared, prospect(_, _)), forget(jilted, prospect(_, _))
    </at>
  </timeline>

  <expect agent="winner" at="1s">hope(H), H > 15, joy(0.0)</expect>
  <expect agent="winner" at="3s">joy(J), J > 30, satisfaction(S), S > 30, hope(H), H < 1</expect>
  <expect agent="victim" at="1s">fear(F), F > 10</expect>
  <expect agent="victim" at="3s">distress(D), D > 30, fears_confirmed(C), C > 30</expect>
  <expect agent="spared" at="3s">relief(R), R > 30, fear(0.0), distress(0.0)</expect>
  <expect agent="jilted" at="3s">disappointment(D), D > 30, hope(0.0)</expect>
  <expect agent="maker" at="3s">pride(P), P > 30, gratification(G), G > 30, admiration(0.0)</expect>
  <expect agent="sinner" at="3s">shame(S), S > 30, remorse(R), R > 30</expect>
  <expect agent="fan" at="3s">admiration(A), A > 30, gratitude(G), G > 30, liking(maker, L), L > 0</expect>
  <expect agent="judge" at="3s">reproach(R), R > 30, anger(A), A > 30, liking(sinner, L), L < 0</expect>
  <expect agent="friend" at="3s">happy_for(H), H > 30, pity(P), P > 30, gloating(0.0), resentment(0.0)</expect>
  <expect agent="foe" at="3s">resentment(R), R > 50, gloating(G), G > 20, G < 40, pity(0.0)</expect>
  <expect agent="stoic" at="3s">distress(D), D > 10, D < 20</expect>
  <expect agent="worrier" at="3s">distress(D), D > 50</expect>
  <expect agent="worrier" at="10s">mood(M), M < -5</expect>
  <expect agent="gloomy" at="3s">distress(D), D > 50</expect>
  <expect agent="striver" at="1s">hope(H), H > 15</expect>
  <expect agent="striver" at="3s">disappointment(D), D > 30</expect>
</scenario>
