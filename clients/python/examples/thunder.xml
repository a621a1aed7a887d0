<!-- Rex barks at every clap of thunder. With habituation.py for his emotions, he gets used to it. -->
<scenario name="thunder" until="19s">
  <world>
    <dimension x="10" y="3" z="10"/>
    <scene>
      <every time="4s">sound(point(0, 0), thunder, 50, 0.5)</every>
    </scene>
  </world>
  <agent name="rex">
    <Emotion>
      <emotion name="fear" change="25/s"/>
      <appraisal when="hears(_, thunder)">feel(fear, 80)</appraisal>
    </Emotion>
    <Reactions>
      <reaction name="bark" when="fear(F), F > 30">say(woof)</reaction>
    </Reactions>
  </agent>
</scenario>
