<!-- A garden with three tables, and behind its fence a lane. -->
<world name="garden">
  <dimension x="18" y="4" z="13"/>
  <scene>
    <item name="torch" class="light" translation="0, 5" rotation="0 1 0 1.5708" solid="false" opaque="false">
      <dimension x="0.3" y="1.12" z="0.3"/>
      <virtualModel><element class="X3D" source="models/torch.x3d"/></virtualModel>
      <semanticModel>
        <element name="power" domain="[on, off]" initial="off">
          <binding class="X3D" target="lensMat.emissiveColor">
            <valueBinding semanticValue="on" virtualValue="1 0.92 0.7"/>
            <valueBinding semanticValue="off" virtualValue="0 0 0"/>
          </binding>
        </element>
      </semanticModel>
    </item>
    <rule when="power(torch, on)">cue(beam(torch, ${spread}, ${reach}))</rule>
    <rule when="power(torch, off)">cue(beam(torch, none))</rule>

    <template name="pie" class="pie" portable="true">
      <virtualModel><element class="X3D" source="models/pie.x3d"/></virtualModel>
      <semanticModel><element name="home"/></semanticModel>
    </template>
    <item name="table_1" class="table" translation="-5.5, 2" opaque="false">
      <dimension x="0.9" y="0.76" z="0.9"/>
      <virtualModel><element class="X3D" source="models/table.x3d"/></virtualModel>
    </item>
    <item name="table_2" class="table" translation="0, 1.2" opaque="false">
      <dimension x="0.9" y="0.76" z="0.9"/>
      <virtualModel><element class="X3D" source="models/table.x3d"/></virtualModel>
    </item>
    <item name="table_3" class="table" translation="5.5, 2" opaque="false">
      <dimension x="0.9" y="0.76" z="0.9"/>
      <virtualModel><element class="X3D" source="models/table.x3d"/></virtualModel>
    </item>

    <!-- Hedges cast shadows, in which nobody is dazzled. -->
    <item name="far_hedge" count="2" class="hedge" translation="${13 * i - 19.5}, -1.4">
      <dimension x="2" y="1.8" z="0.8"/>
      <virtualModel><element class="X3D" source="models/hedge.x3d"/></virtualModel>
    </item>
    <item name="near_hedge" count="2" class="hedge" translation="${5.4 * i - 8.1}, -0.6">
      <dimension x="2" y="1.8" z="0.8"/>
      <virtualModel><element class="X3D" source="models/hedge.x3d"/></virtualModel>
    </item>

    <item name="fence" count="4" class="fence" translation="${5 * i - 12.5}, -4.2" opaque="false">
      <dimension x="3" y="0.8" z="0.1"/>
      <virtualModel><element class="X3D" source="models/fence.x3d"/></virtualModel>
    </item>
    <item name="lane" class="lane" translation="0, -5.45" solid="false" opaque="false">
      <dimension x="18" y="0.02" z="2.1"/>
      <virtualModel><element class="X3D" source="models/lane.x3d"/></virtualModel>
    </item>
    <item name="tree" count="2" class="tree" translation="${16.4 * i - 24.6}, -3.2">
      <dimension x="0.35" y="3" z="0.35"/>
      <virtualModel><element class="X3D" source="models/tree.x3d"/></virtualModel>
    </item>
    <item name="tulips" count="2" class="flowers" translation="${14 * i - 21}, 5.2" solid="false" opaque="false">
      <virtualModel><element class="X3D" source="models/flowers.x3d"/></virtualModel>
    </item>
  </scene>
</world>
