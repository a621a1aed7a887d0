<!-- One cast with all five degrees. Each has the same goal, reaction and taboo, and hears the same bell. -->
<scenario until="14s">
  <include src="troupe:director"/>
  <world><scene><item name="bell"/></scene></world>
  <role name="extra">
    <Body solid="false"/>
    <Reactions><reaction when="hears(bell, ding)">say(startled)</reaction></Reactions>
    <Planning><goal name="own" perform="say(own), try(jump, say(forbidden))"/></Planning>
    <Limits><taboo>jump</taboo></Limits>
  </role>
  <role name="lines">
    <Script>
      <line>say(first, 1)</line>
      <line while="sees(ghost)">say(skipped)</line>
      <line>grasp(bell), say(unreached)</line>
      <line name="last" when="hears(bell, dong)">say(second)</line>
    </Script>
  </role>

  <agent name="scripted" is="extra, lines" autonomy="scripted"/>
  <agent name="partly" is="extra, lines" autonomy="partly-scripted"/>
  <agent name="directed" is="extra, actor"/>
  <agent name="constrained" is="extra" autonomy="role"/>
  <agent name="free" is="extra" autonomy="autonomous"/>
  <agent name="ghost" mind="none" at="40, 40"/>
  <agent name="boss" is="director">
    <Script>
      <line>wait(3), send(directed, (say(take_one), wait(5), say(cut_from_the_play)))</line>
      <line>wait(1), send(directed, say(take_two))</line>
    </Script>
  </agent>

  <timeline>
    <at time="6s">sound(bell, ding, 20, 0.5)</at>
    <at time="8s">sound(bell, dong, 20, 0.5)</at>
  </timeline>

  <expect agent="scripted" at="14s">
    findall(Words, did(say(Words)), [second]), did(say(first, _)), did(say(second), T), T > 8, achieved(last)
  </expect>
  <expect agent="partly" at="14s">
    did(say(first, _), T1), did(say(own), T2), did(say(startled), T3), did(say(second), T4), T1 < T2, T2 < T3, T3 < T4,
    \+ did(say(skipped)), \+ did(say(unreached))
  </expect>
  <expect agent="directed" at="14s">
    did(say(own)), did(say(take_one)), did(say(take_two)), \+ did(say(cut_from_the_play))
  </expect>
  <expect agent="constrained" by="2s">failed(jump, out_of_character), did(say(forbidden))</expect>
  <expect during="0s..14s">\+ out_of_character(constrained, _)</expect>
  <expect by="2s">out_of_character(free, jump)</expect>
  <expect agent="free" by="2s">did(jump)</expect>
</scenario>
