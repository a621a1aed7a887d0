<!-- An episode keeps graded and derived beliefs too: each once, and after the stored ones. -->
<scenario name="keeping" until="2s">
  <world>
    <dimension x="60" y="5" z="60"/>
    <scene>
      <item name="rex" class="wolf" translation="1, 0"/>
      <item name="fang" class="wolf" translation="0, 9"/>
    </scene>
  </world>
  <agent name="ann" at="0, 0">
    <Perception>
      <fuzzy name="nearby(T)" of="D" when="sees(T), distance(T, D)" shape="0, 0, 2, 6"/>
    </Perception>
    <Reasoning>
      <rules>
        threat(T) :- class(T, wolf).
        threat(T) :- nearby(T).
        busy :- doing(wait(_)).
      </rules>
    </Reasoning>
    <KnowledgeBase>
      <beliefs>threat(storm). omen(threat(fang)).</beliefs>
      <episode context="met(T)" when="nearby(T)" keep="nearby(_), kind_of(T, wolf), threat(T)"/>
      <episode context="dangers" when="sees(fang)" keep="threat(_)"/>
      <episode context="foretold" when="omen(Fact)" keep="Fact"/>
      <episode context="later" when="time(T), T > 1" keep="busy"/>
    </KnowledgeBase>
    <Planning><goal name="rest" perform="wait(3)"/></Planning>
  </agent>

  <expect agent="ann" at="1s">recall(met(rex), _, [nearby(rex), kind_of(rex, wolf), threat(rex)])</expect>
  <expect agent="ann" at="1s">recall(dangers, _, [threat(storm), threat(fang), threat(rex)])</expect>
  <expect agent="ann" at="1s">recall(foretold, _, [threat(fang)])</expect>
  <expect agent="ann" at="2s">recall(later, _, [busy])</expect>
</scenario>
