<!-- Scenery turns and glides, a holder is made to let go, and rules know who did and threw what. -->
<scenario name="scenery" until="8s">
  <world>
    <dimension x="40" y="5" z="40"/>
    <scene>
      <item name="raft" class="raft" translation="0, 0, 10"/>
      <item name="screen" class="screen" translation="3, 0, 0"><dimension x="0.2" y="3" z="4"/></item>
      <item name="statue" class="statue" translation="6, 0, 1.5"/>
      <item name="vase" class="vase" translation="0.5, 0, 0" portable="true">
        <semanticModel><element name="lifts" initial="0"/></semanticModel>
      </item>
      <item name="gong" class="gong" translation="-6, 0, -8">
        <dimension x="0.2" y="2" z="2"/>
        <semanticModel><element name="struck_by" initial="nobody"/></semanticModel>
      </item>
      <template name="stone" class="stone" lifetime="2s"><dimension x="0.1" y="0.1" z="0.1"/></template>
      <every time="0.1s" when="happened(_, grasp(vase))">add(vase, lifts, 1)</every>
      <rule when="launched_by(S, Who), touching(S, gong)">set(gong, struck_by, Who)</rule>
    </scene>
  </world>
  <agent name="ann" at="0, 0"><Planning><goal name="lift" perform="grasp(vase)"/></Planning></agent>
  <agent name="bob" at="0, -8"><Planning><goal name="throw" perform="launch(stone, gong, 10)"/></Planning></agent>
  <timeline>
    <at time="1s">glide(raft, point(8, 10), 2)</at>
    <at time="2s">turn(screen, 90)</at>
    <at time="3s">drop(vase)</at>
  </timeline>
  <expect at="3s">at(raft, X, _, _), abs(X - 4) < 0.25</expect>
  <expect during="5.1s..8s">at(raft, X, _, _), abs(X - 8) < 0.001</expect>
  <expect agent="ann" at="1.9s">\+ sees(statue), holding(vase)</expect>
  <expect agent="ann" at="3s">sees(statue), \+ holding(_)</expect>
  <expect at="8s">lifts(vase, 1), \+ holds(_, _), struck_by(gong, bob)</expect>
</scenario>
