<world name="yard">
  <dimension x="${10*sqrt(n)}" y="5" z="${10*sqrt(n)}"/>
  <scene>
    <spawnLocation name="gate" location="-8, 1"/>
    <spawnLocation name="well" location="8 0 -8"/>
    <item name="post" class="post" count="${n}" translation="${2*i}, 0, ${-i}">
      <semanticModel><element name="rank" initial="${i*i}"/></semanticModel>
    </item>
    <item name="weed" class="weed" count="20" translation="anywhere"/>
    <item name="bucket" translation="well"/>
    <item name="only" count="1"/>
  </scene>
</world>
