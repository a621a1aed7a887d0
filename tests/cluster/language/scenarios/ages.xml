<!-- How long the world's facts have held. -->
<scenario name="ages" until="8s">
  <world>
    <dimension x="40" y="5" z="40"/>
    <scene>
      <item name="plate" translation="5, 0" solid="false">
        <dimension x="2" y="0.05" z="2"/>
        <semanticModel><element name="presses" initial="0"/></semanticModel>
      </item>
      <rule when="since(touching(_, plate), S), S >= 2">add(plate, presses, 1)</rule>
    </scene>
  </world>
  <agent name="ann" at="0, 0"/>
  <timeline>
    <at time="1s">move(ann, plate)</at>
    <at time="2s">move(ann, point(0, 0))</at>
    <at time="3s">move(ann, plate)</at>
    <at time="4s">move(ann, point(5.5, 0))</at>
  </timeline>

  <expect during="0..4.9s">presses(plate, 0)</expect>
  <expect during="5s..8s">presses(plate, 1)</expect>
  <expect at="8s">since(inside(ann, plate), S), S =:= 5</expect>
  <expect at="8s">since(at(ann, _, _, _), S), S =:= 4</expect>
  <expect at="8s">since(at(plate, _, _, _), S), S =:= 8</expect>
</scenario>
