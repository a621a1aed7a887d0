<!-- A belief about a thing keeps its age as the thing comes into sight and leaves it. -->
<scenario name="dating" until="4s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene>
      <item name="key" class="key" translation="3, 0, 0"/>
      <item name="cup" class="cup" translation="3, 0, 1"/>
      <item name="pot" class="pot" translation="3, 0, 2"/>
    </scene>
  </world>
  <agent name="ann" at="-20, 0">
    <Sensors><sight range="5"/></Sensors>
    <KnowledgeBase><beliefs>class(key, key). at(cup, 3, 0, 1).</beliefs></KnowledgeBase>
  </agent>
  <timeline>
    <at time="2s">move(ann, point(0, 1))</at>
    <at time="3s">move(ann, point(-20, 0))</at>
  </timeline>

  <expect agent="ann" at="2.5s">since(class(key, key), 2.5), since(class(cup, cup), 0.5)</expect>
  <expect agent="ann" at="4s">since(class(key, key), 4.0), since(at(pot, _, _, _), 2.0)</expect>
</scenario>
