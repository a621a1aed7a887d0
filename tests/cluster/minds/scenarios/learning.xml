<!-- Sightings teach the ontology what a class tends to have, and never lower a stated grade. -->
<scenario name="learning" until="6s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene>
      <item name="swan" class="swan" count="3" translation="30, 0, ${i}">
        <semanticModel>
          <element name="colour" initial="white"/>
          <element name="temper" initial="foul"/>
        </semanticModel>
      </item>
    </scene>
  </world>
  <agent name="ann" at="0, 0">
    <Sensors><sight range="5"/></Sensors>
    <KnowledgeBase remember="0s">
      <ontology>is_a(swan, bird, 1.0). is_a(bird, swan, 0.1). has(swan, temper(foul), 0.9).</ontology>
    </KnowledgeBase>
  </agent>
  <timeline>
    <at time="1s">move(swan_1, point(2, 0))</at>
    <at time="3s">move(swan_1, point(30, 0)), move(swan_2, point(2, 1)), move(swan_3, point(2, 2))</at>
  </timeline>
  <expect agent="ann" at="0.5s">\+ feature(swan, colour(_))</expect>
  <expect agent="ann" at="2s">degree(feature(swan, colour(white)), 0.5)</expect>
  <expect agent="ann" at="4s">degree(feature(swan, colour(white)), 0.75), degree(feature(swan, temper(foul)), 0.9)</expect>
  <expect agent="ann" at="6s">\+ class(swan_1, _), kind_of(swan_1, bird), findall(X, kind_of(X, bird), [swan, swan_1, swan_2, swan_3])</expect>
</scenario>
