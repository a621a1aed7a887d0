<!--
  What the tags of a <story> can ask of a teller. The tag <behaviour big> is the ability
  behaviour(big), and likewise for scene and illumination; <emotion fear 80> sets a gauge. Add abilities
  and gauges to add tags. A teller changes the world through access points on its own body.
-->
<role name="storyteller" autonomy="scripted">
  <Body>
    <accessPoint name="day"><on>cue(light(day))</on></accessPoint>
    <accessPoint name="dawn"><on>cue(light(dawn))</on></accessPoint>
    <accessPoint name="dusk"><on>cue(light(dusk))</on></accessPoint>
    <accessPoint name="night"><on>cue(light(night))</on></accessPoint>
    <accessPoint name="dark"><on>cue(light(dark))</on></accessPoint>
  </Body>
  <Emotion>
    <emotion name="happiness" idle="0" change="1/s" visible="true"/>
    <emotion name="sadness" idle="0" change="1/s" visible="true"/>
    <emotion name="anger" idle="0" change="1/s" visible="true"/>
    <emotion name="fear" idle="0" change="1/s" visible="true"/>
    <emotion name="surprise" idle="0" change="8/s" visible="true"/>
    <emotion name="disgust" idle="0" change="1/s" visible="true"/>
  </Emotion>
  <Action>
    <ability name="behaviour(big)"><effects>animate(big, 1.6)</effects></ability>
    <ability name="behaviour(small)"><effects>animate(small, 1.6)</effects></ability>
    <ability name="behaviour(tall)"><effects>animate(tall, 1.6)</effects></ability>
    <ability name="behaviour(short)"><effects>animate(short, 1.6)</effects></ability>
    <ability name="behaviour(wave)"><effects>animate(wave, 1.6)</effects></ability>
    <ability name="behaviour(bow)"><effects>animate(bow, 1.6)</effects></ability>
    <ability name="behaviour(point)"><effects>animate(point, 1.6)</effects></ability>
    <ability name="behaviour(nod)"><effects>animate(nod, 1.6)</effects></ability>
    <ability name="behaviour(shake)"><effects>animate(shake, 1.6)</effects></ability>
    <ability name="behaviour(shrug)"><effects>animate(shrug, 1.6)</effects></ability>
    <ability name="behaviour(think)"><effects>animate(think, 1.6)</effects></ability>
    <ability name="behaviour(cover)"><effects>animate(cover, 1.6)</effects></ability>
    <ability name="behaviour(laugh)"><effects>animate(laugh, 1.6)</effects></ability>
    <ability name="behaviour(cry)"><effects>animate(cry, 1.6)</effects></ability>
    <ability name="behaviour(cheer)"><effects>animate(cheer, 1.6)</effects></ability>
    <ability name="behaviour(stomp)"><effects>animate(stomp, 1.6)</effects></ability>
    <ability name="behaviour(yawn)"><effects>animate(yawn, 1.6)</effects></ability>
    <ability name="behaviour(knock)"><effects>animate(knock, 1.6)</effects></ability>

    <ability name="illumination(day)"><effects>operate(day)</effects></ability>
    <ability name="illumination(dawn)"><effects>operate(dawn)</effects></ability>
    <ability name="illumination(dusk)"><effects>operate(dusk)</effects></ability>
    <ability name="illumination(night)"><effects>operate(night)</effects></ability>
    <ability name="illumination(dark)"><effects>operate(dark)</effects></ability>

    <ability name="operate(Point)">
      <preconditions>me(Me)</preconditions>
      <effects>access(Me, Point)</effects>
    </ability>
  </Action>
</role>
