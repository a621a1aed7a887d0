<!-- Papous reads a text with tags. Two children listen, and the audience chooses the way. -->
<scenario name="storyteller" tick="0.2s" control="none">
  <include src="troupe:storyteller"/>
  <include src="troupe:camera"/>
  <include src="troupe:occ"/>
  <include src="listener.xml"/>

  <world>
    <dimension x="12" y="6" z="8"/>
    <scene>
      <item name="scenery" class="scenery" solid="false" opaque="false">
        <dimension x="12" y="0.02" z="8"/>
        <virtualModel><element source="models/scenery.x3d"/></virtualModel>
        <semanticModel>
          <element name="scene" domain="[village, forest, sea, mountain]" initial="village">
            <binding class="X3D" target="scene.whichChoice">
              <valueBinding semanticValue="village" virtualValue="0"/>
              <valueBinding semanticValue="forest" virtualValue="1"/>
              <valueBinding semanticValue="sea" virtualValue="2"/>
              <valueBinding semanticValue="mountain" virtualValue="3"/>
            </binding>
          </element>
          <element name="way" domain="[unasked, open, forest, sea]" initial="unasked"/>
        </semanticModel>
      </item>

      <rules>
        sky(day, '#a9d8f5').  sky(dawn, '#f7c9b0').  sky(dusk, '#d9907c').
        sky(night, '#27305c').  sky(dark, '#0e1126').
      </rules>
      <rule when="happened(papous, access(papous, Light)), sky(Light, Color)">cue(sky(Color, 45))</rule>
      <rule when="way(scenery, open)">
        cue(button("Through the forest", signal(way(forest)))), cue(button("Over the sea", signal(way(sea))))
      </rule>
      <rule when="way(scenery, open), since(way(scenery, open), Seconds), Seconds > 15">signal(way(forest))</rule>
    </scene>
  </world>

  <agent name="papous" is="storyteller" at="0, -0.3" facing="90">
    <Body color="#8a5a44" height="1.85">
      <virtualModel><element source="models/papous.x3d"/></virtualModel>
      <accessPoint name="village"><on>set(scenery, scene, village)</on></accessPoint>
      <accessPoint name="forest"><on>set(scenery, scene, forest)</on></accessPoint>
      <accessPoint name="sea"><on>set(scenery, scene, sea)</on></accessPoint>
      <accessPoint name="mountain"><on>set(scenery, scene, mountain)</on></accessPoint>
      <accessPoint name="question"><on>set(scenery, way, open)</on></accessPoint>
    </Body>
    <Action>
      <ability name="scene(village)"><effects>operate(village)</effects></ability>
      <ability name="scene(forest)"><effects>operate(forest)</effects></ability>
      <ability name="scene(sea)"><effects>operate(sea)</effects></ability>
      <ability name="scene(mountain)"><effects>operate(mountain)</effects></ability>
    </Action>
    <Script repeat="true">
      <story name="opening" source="opening.txt"/>
      <line>operate(question), wait(0.2), wait_until(\+ way(scenery, open), 60)</line>
      <story name="by_forest" source="forest.txt" while="way(scenery, forest)"/>
      <story name="by_sea" source="sea.txt" while="way(scenery, sea)"/>
      <story name="ending" source="ending.txt"/>
    </Script>
  </agent>

  <agent name="ines" is="listener" at="-1.7, 0.8" facing="-20">
    <Body color="#e8604c"/>
    <KnowledgeBase><beliefs>trait(neuroticism, 0.9).  trait(agreeableness, 0.9).</beliefs></KnowledgeBase>
  </agent>
  <agent name="rui" is="listener" at="1.7, 0.8" facing="200">
    <Body color="#3d9fe0"/>
    <KnowledgeBase><beliefs>trait(neuroticism, 0.1).  trait(extraversion, 0.9).</beliefs></KnowledgeBase>
  </agent>
  <agent name="camera" is="camera"/>

  <devices>
    <voice agent="papous" speaker="en-gb+m3" pitch="0.9" rate="0.95"/>
    <on signal="way(Way)" when="way(scenery, open)">
      set(scenery, way, Way), cue(button("Through the forest", none)), cue(button("Over the sea", none))
    </on>
  </devices>

  <timeline>
    <at time="0s">
      cue(frame_from(90, 9)), cue(meters(papous, [happiness, sadness, anger, fear, surprise, disgust]))
    </at>
  </timeline>

  <expect agent="ines" by="5s">hears(papous, "Come closer, and sit down.")</expect>

  <!-- The four iconic gestures, and the six emotions. -->
  <expect by="60s">gesture(papous, small)</expect>
  <expect by="60s">gesture(papous, short)</expect>
  <expect by="60s">gesture(papous, tall)</expect>
  <expect by="90s">gesture(papous, big)</expect>
  <expect by="30s">feels(papous, happiness, Level), Level > 60</expect>
  <expect by="60s">feels(papous, surprise, Level), Level > 60</expect>
  <expect by="60s">feels(papous, sadness, Level), Level > 60</expect>
  <expect by="150s">feels(papous, fear, Level), Level > 60</expect>
  <expect by="150s">feels(papous, disgust, Level), Level > 60</expect>
  <expect by="190s">feels(papous, anger, Level), Level > 60</expect>

  <!-- With nobody to choose, the tale goes through the forest, and never to sea. -->
  <expect by="120s">scene(scenery, forest)</expect>
  <expect during="0s..190s">\+ scene(scenery, sea)</expect>
  <expect agent="papous" by="200s">achieved(ending)</expect>

  <!-- The same tale frightens the anxious child, and not the bold one. -->
  <expect by="150s">gesture(ines, sit_and_cover)</expect>
  <expect during="0s..190s">\+ gesture(rui, sit_and_cover)</expect>
</scenario>
