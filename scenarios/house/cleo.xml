<!-- Cleo reads and plays the piano, and can do neither with the football on. -->
<agent>
  <Body color="#f2b138" height="1.55"/>
  <KnowledgeBase>
    <beliefs>sleeps_in(bed).</beliefs>
  </KnowledgeBase>

  <Reasoning>
    <rules>
      lines(noise, ["Some of us are trying to read!", "I've read this page four times.", "Not the football again!"]).
    </rules>
  </Reasoning>

  <Emotion>
    <drive name="hunger" idle="100" initial="15" change="0.5/s"/>
    <drive name="grime" idle="100" initial="31" change="0.35/s"/>
    <drive name="chattiness" idle="100" initial="59" change="1/s"/>
    <drive name="urge_to_play" idle="100" initial="25" change="0.9/s"/>
    <appraisal when="hears(tv, _), doing(animate(sit_and_read, _))">feel(anger, 32), feel(joy, -15)</appraisal>
  </Emotion>

  <Action>
    <ability name="play_piano" duration="14s">
      <effects>
        walk_to(piano),
        together(animate(sit_and_play, 9), together(access(piano, keys), after(4.5, access(piano, keys)))),
        animate(bow, 1.2), +urge_to_play(0), feel(joy, 35)
      </effects>
    </ability>
  </Action>

  <Planning>
    <goal name="get_some_quiet" when="anger(A), A > 35, hears(tv, _), intends(read)" importance="90" deadline="20s"
          perform="remark(noise), walk_to(tv),
                   if(power(tv, on), access(tv, switch), animate(shrug, 1)), feel(anger, -40)"/>
    <goal name="make_music" when="urge_to_play(U), U > 70, keen(make_music, 50, I)" importance="I" perform="play_piano" repeat="true"/>
    <goal name="read" importance="10" perform="walk_to(armchair), animate(sit_and_read, 20)" resume="restart" repeat="true"/>
  </Planning>
</agent>
