<!-- Headings are perceived like places, bearings are signed, and world rules know lines of sight. -->
<scenario name="orientation" until="6s">
  <world>
    <dimension x="40" y="5" z="40"/>
    <scene>
      <item name="vane" class="vane" translation="3, 0, 0"/>
      <item name="north" class="post" translation="0, 0, -5"/>
      <item name="south" class="post" translation="0, 0, 5"/>
      <item name="wall" class="wall" translation="12, 0, 0"><dimension x="0.2" y="3" z="6"/></item>
      <item name="gem" class="gem" translation="15, 0, 0">
        <semanticModel><element name="spotted_by" initial="nobody"/></semanticModel>
      </item>
      <rule when="visible(ann, gem)">set(gem, spotted_by, ann)</rule>
    </scene>
  </world>
  <agent name="ann" at="0, 0"><Sensors><sight range="6"/></Sensors></agent>
  <timeline>
    <at time="1s">turn(vane, 30), turn(vane, 60)</at>
    <at time="2s">order(ann, turn_to(south))</at>
    <at time="3s">move(ann, point(-15, 0)), turn(vane, 90)</at>
    <at time="5s">move(wall, point(12, 10))</at>
  </timeline>
  <expect agent="ann" at="1s">heading(vane, H), abs(H - 90) < 0.01</expect>
  <expect agent="ann" at="1s">bearing(ann, south, S), abs(S - 90) < 0.01, bearing(ann, north, N), abs(N + 90) < 0.01</expect>
  <expect agent="ann" at="2.5s">facing(F), abs(F - 90) < 0.01, bearing(ann, vane, B), abs(B + 90) < 0.01</expect>
  <expect at="4s">heading(vane, H), abs(H - 180) < 0.01</expect>
  <expect agent="ann" at="4s">heading(vane, H), abs(H - 90) < 0.01</expect>
  <expect during="0s..4.9s">spotted_by(gem, nobody)</expect>
  <expect at="5s">spotted_by(gem, ann)</expect>
</scenario>
