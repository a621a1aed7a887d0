<!-- Episodes and the ontology keep within their stated limits, and episodes are found by time. -->
<scenario name="bounds" until="1.5s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="pebble" class="pebble" count="2100" translation="${i / 1000}, 0, 5">
        <semanticModel><element name="mark" initial="${min(i, 100)}"/></semanticModel>
      </item>
    </scene>
  </world>
  <agent name="collector" at="0, 0">
    <KnowledgeBase><ontology>is_a(pebble, stone, 1).</ontology></KnowledgeBase>
  </agent>
  <agent name="diarist" at="90, 90">
    <KnowledgeBase>
      <episode context="page(Book, N)" when="book(Book), between(1, 600, N)" keep="book(_)"/>
    </KnowledgeBase>
  </agent>
  <timeline>
    <at time="0.5s">inform(diarist, book(first))</at>
    <at time="1s">inform(diarist, book(second))</at>
  </timeline>
  <expect agent="collector" at="1s">count(is_a(_, pebble, _), 2000), count(has(pebble, _, _), 64), feature(pebble, mark(100))</expect>
  <expect agent="diarist" at="1.5s">count(recall(_, _, _), 1000), \+ recall(page(first, 200), _, _), recall(page(first, 201), _, _)</expect>
  <expect agent="diarist" at="1.5s">count(recall(_, 1.0, [book(first), book(second)]), 600)</expect>
</scenario>
