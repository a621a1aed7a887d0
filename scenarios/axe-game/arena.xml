<!-- A sand pitch. The palisade behind and beside it stops the axes. -->
<world name="arena">
  <dimension x="18" y="4" z="11"/>
  <scene>
    <template name="axe" class="axe" lifetime="20s" solid="false" opaque="false">
      <dimension x="0.4" y="0.2" z="0.4"/>
      <virtualModel><element class="X3D" source="models/axe.x3d"/></virtualModel>
      <semanticModel>
        <element name="flight" domain="[flying, spent, stuck]" initial="flying"/>
        <element name="course"/>
      </semanticModel>
    </template>

    <item name="pitch" class="ground" solid="false" opaque="false">
      <dimension x="14.6" y="0.02" z="7.6"/>
      <virtualModel><element class="X3D" source="models/pitch.x3d"/></virtualModel>
    </item>
    <item name="red_line" class="line" translation="-2.5, 0" solid="false" opaque="false">
      <virtualModel><element class="X3D" source="models/line.x3d"/></virtualModel>
    </item>
    <item name="back_wall" count="5" class="palisade" translation="${3 * i - 8.7}, -4.1">
      <dimension x="3" y="1.8" z="0.3"/>
      <virtualModel><element class="X3D" source="models/palisade.x3d"/></virtualModel>
    </item>
    <item name="end_wall" count="3" class="palisade" translation="7.7, ${3 * i - 5.6}" rotation="0 1 0 -1.5708">
      <dimension x="3" y="1.8" z="0.3"/>
      <virtualModel><element class="X3D" source="models/palisade.x3d"/></virtualModel>
    </item>
    <item name="shield" count="4" class="shield" translation="${3.6 * i - 9}, -3.9" solid="false" opaque="false">
      <virtualModel><element class="X3D" source="models/shield.x3d"/></virtualModel>
    </item>
    <item name="bunting" count="2" class="bunting" translation="${6.1 * i - 9.15}, -4.45" solid="false" opaque="false">
      <virtualModel><element class="X3D" source="models/bunting.x3d"/></virtualModel>
    </item>
    <item name="pine" count="3" class="tree" translation="-8.2, ${3.4 * i - 7.9}" scale="${1.3 - 0.2 * i}">
      <virtualModel><element class="X3D" source="models/pine.x3d"/></virtualModel>
    </item>
    <item name="far_pine" class="tree" translation="8.2, -4.8" scale="1.1">
      <virtualModel><element class="X3D" source="models/pine.x3d"/></virtualModel>
    </item>
  </scene>
</world>
