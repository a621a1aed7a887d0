<!-- Hands, speech, messages, throws and gestures. -->
<scenario name="hands" until="8s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="cup" translation="0.5, 1, 0" portable="true"/>
      <item name="anvil" translation="0, 0.5"/>
      <item name="far_cup" translation="9, 9" portable="true"/>
      <item name="mark" translation="60, 2, 0"><dimension x="1" y="2" z="1"/></item>
      <template name="ball" class="ball" lifetime="5s"/>
    </scene>
  </world>
  <agent name="ann" at="0, 0"/>
  <agent name="bob" at="4, 0"/>
  <agent name="ten" at="3, 10.5"/>
  <agent name="remote" at="-90, -90">
    <KnowledgeBase><beliefs>log([]).</beliefs></KnowledgeBase>
    <Reactions>
      <reaction name="note" when="told(S, n(N))">-told(S, n(N)), check(log(L)), -log(L), +log([N|L])</reaction>
      <reaction name="reply" when="requested(S, come(_))">tell(S, coming)</reaction>
    </Reactions>
  </agent>
  <agent name="sender" at="90, 90">
    <Planning><goal name="g" perform="tell(remote, n(3)), tell(remote, n(1)), tell(remote, n(1 + 1)), tell(remote, n(1)), tell(all, news), request(remote, come(here))"/></Planning>
  </agent>
  <agent name="thrower" at="50, 0"><Planning><goal name="g" perform="launch(ball, mark, 5), animate(bow, 2), +bowed"/></Planning></agent>
  <agent name="crowd" at="50, 5"/>
  <agent name="juggler" at="-50, 0">
    <Planning><goal name="g" perform="together(step(0, 3), after(1, say(half))), together(wait(1), (animate(wave, 0.5), say(bye)))"/></Planning>
  </agent>
  <agent name="butter" at="0, -0.7"><Effectors><effector action="grasp" fail="1"/></Effectors></agent>
  <timeline>
    <at time="0.2s">order(ann, release(cup)), order(butter, grasp(cup))</at>
    <at time="0.4s">order(ann, grasp(anvil))</at>
    <at time="0.6s">order(ann, grasp(far_cup))</at>
    <at time="0.8s">order(ann, (grasp(cup), give(cup, bob)))</at>
    <at time="1.2s">order(ann, (walk_to(bob), give(cup, bob), say(yours), give(cup, bob)))</at>
    <at time="4.5s">order(ann, grasp(cup))</at>
    <at time="5s">order(bob, (step(90, 1.5), release(cup), step(90, 1.5))), remove(butter)</at>
    <at time="6s">order(ann, tell(butter, hi))</at>
  </timeline>

  <expect agent="butter" at="1s">failed(grasp(cup), fumbled)</expect>
  <expect agent="ann" at="1.1s">failed(release(cup), not_held), failed(grasp(anvil), not_portable), failed(grasp(far_cup), out_of_reach), failed(give(cup, bob), out_of_reach), holding(cup), holds(ann, cup)</expect>
  <expect agent="ann" at="0.8s">\+ holding(cup), doing(grasp(cup))</expect>
  <expect agent="ann" at="0.9s">holding(cup), did(grasp(cup), 0.9)</expect>
  <expect during="1s..3s">distance(ann, cup, D), D < 0.01</expect>
  <expect agent="ann" at="5s">did(give(cup, bob)), failed(give(cup, bob), not_held), failed(grasp(cup), taken), holds(bob, cup), \+ holding(_), \+ holds(ann, _)</expect>
  <expect agent="bob" by="4.5s">holding(cup), hears(ann, yours)</expect>
  <expect agent="ten" during="0..8s">\+ hears(_, _)</expect>
  <expect at="8s">\+ holds(_, _), at(cup, _, 0.0, Z), abs(Z - 1.5) < 0.11</expect>
  <expect agent="ann" at="8s">\+ holds(_, _), failed(tell(butter, hi), unknown_agent), told(sender, news)</expect>
  <expect agent="remote" at="2s">log([1, 2, 1, 3]), told(sender, news), requested(sender, come(here)), \+ told(_, n(_))</expect>
  <expect agent="sender" at="2s">\+ told(_, news), told(remote, coming), did(tell(remote, n(2)))</expect>
  <expect agent="thrower" at="0.3s">did(launch(ball, mark, 5)), class(B, ball), at(B, X, Y, _), X < 52, Y > 0.85, Y < 1.3</expect>
  <expect by="2.5s">class(B, ball), touching(B, mark), at(B, _, Y, _), abs(Y - 3) < 0.3</expect>
  <expect agent="crowd" during="0.3s..2s">gesture(thrower, bow)</expect>
  <expect agent="crowd" during="2.4s..8s">\+ gesture(_, _)</expect>
  <expect agent="thrower" at="2.3s">bowed, did(animate(bow, 2), T), abs(T - 2.1) < 0.11</expect>
  <expect agent="juggler" at="4s">did(say(half), A), abs(A - 1.1) < 0.11, did(step(0, 3), B), abs(B - 2) < 0.11, did(say(bye), C), abs(C - 2.6) < 0.21, achieved(g, D), abs(D - 3) < 0.21</expect>
</scenario>
