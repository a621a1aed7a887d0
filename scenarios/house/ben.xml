<!-- Ben watches football, bakes cakes that he means to keep, and tidies up after Ada. -->
<agent>
  <Body color="#3d8fd1" height="1.85"/>
  <KnowledgeBase>
    <beliefs>sleeps_in(double_bed).  power(tv, off).</beliefs>
  </KnowledgeBase>

  <Emotion>
    <drive name="grime" idle="100" initial="32" change="0.35/s"/>
    <drive name="chattiness" idle="100" initial="0" change="0.8/s"/>
    <drive name="urge_to_bake" idle="100" initial="35" change="0.7/s"/>
    <appraisal when="hears(tv, football)">feel(joy, 10)</appraisal>
  </Emotion>

  <Action>
    <ability name="bake" duration="10s">
      <effects>
        walk_to(stove), turn_to(stove), animate(cook, 4), try(access(stove, oven), wait(0.5)),
        say("This cake is for Sunday. Hands off!", 2.5), +urge_to_bake(0)
      </effects>
    </ability>
    <ability name="tidy_can" duration="25s">
      <effects>
        walk_to(gate), turn_to(roses), check(sees(can)), walk_to(can), grasp(can),
        say("Always left lying about.", 2), walk_to(scullery), release(can)
      </effects>
    </ability>
  </Action>

  <Reactions>
    <reaction name="protest" when="power(tv, off), doing(animate(sit_and_watch, _))" priority="2">
      feel(surprise, 70), grumble("Hey! I was watching that!"), +sulking
    </reaction>
    <reaction name="catch_thief" when="sees(P), holds(P, Cake), class(Cake, cake)" priority="2">
      turn_to(P), grumble("That was for Sunday!")
    </reaction>
  </Reactions>

  <Planning>
    <goal name="bake" when="urge_to_bake(U), U > 70" importance="50" perform="bake" repeat="true"/>
    <!-- When he is cross he tidies. -->
    <goal name="tidy_up" when="sulking" importance="45" deadline="40s" perform="try(tidy_can, animate(sulk, 3))"
          finally="-sulking"/>
    <goal name="watch_football" importance="10" perform="watch_tv" repeat="true"/>

    <method task="watch_tv">
      achieve(power(tv, on)), walk_to(sofa), turn_to(tv), animate(sit_and_watch, 14),
      together(say("Goal!", 1.5), animate(cheer, 1.5))
    </method>
  </Planning>
</agent>
