<!-- Beats wait for conditions, set a feeling, cue the stage and end the run; measures sum it up. -->
<scenario name="story" until="60s">
  <world>
    <dimension x="30" y="5" z="30"/>
    <scene>
      <item name="bell" class="bell" translation="0.5, 0, 0">
        <semanticModel><element name="rings" initial="0"/><element name="echoes" initial="0"/></semanticModel>
        <accessPoint name="rope"><on>add(Self, rings, 1)</on></accessPoint>
      </item>
    </scene>
  </world>
  <agent name="ann" at="0, 0">
    <Emotion><emotion name="awe" initial="10"/></Emotion>
    <Planning><goal name="ring" perform="wait(1), access(bell, rope), wait(1), access(bell, rope)"/></Planning>
  </agent>
  <timeline>
    <at when="rings(bell, N), N > 0" after="2s">add(bell, echoes, N), set(ann, awe, 70), cue(curtain(N))</at>
    <at when="echoes(bell, 1)" after="2s">end(applause)</at>
  </timeline>
  <measure name="first_ring" first="rings(bell, 1)"/>
  <measure name="rings" of="N" when="rings(bell, N)"/>
  <measure name="third_ring" first="rings(bell, 3)"/>
  <expect during="0s..3s">echoes(bell, 0)</expect>
  <expect during="3.1s..60s">echoes(bell, 1), time(T), T < 5.3</expect>
  <expect agent="ann" at="3.5s">awe(A), A =:= 70</expect>
</scenario>
