<!-- Bindings to named places, and elements that take their first value from the model. -->
<scenario name="bindings" until="4s">
  <world>
    <dimension x="100" y="10" z="100"/>
    <scene>
      <spawnLocation name="dock" location="0, 10"/>
      <item name="boat">
        <semanticModel>
          <element name="berth" domain="[moored, docked, away]" initial="moored">
            <binding class="Item" target="translation">
              <valueBinding semanticValue="moored" virtualValue="buoy"/>
              <valueBinding semanticValue="docked" virtualValue="dock"/>
              <valueBinding semanticValue="away" virtualValue="point(30, 40)"/>
            </binding>
          </element>
        </semanticModel>
      </item>
      <item name="buoy" translation="5, 6"/>
      <item name="shed" translation="-20, 0">
        <virtualModel><element class="X3D" source="parts/shed.x3d"/></virtualModel>
        <semanticModel>
          <element name="coat" domain="[blue, red]">
            <binding class="X3D" target="paint.diffuseColor">
              <valueBinding semanticValue="blue" virtualValue="0 0 255"/>
              <valueBinding semanticValue="red" virtualValue="255 0 0"/>
            </binding>
          </element>
          <element name="state" domain="[down, up]">
            <binding class="X3D" target="slab.translation">
              <valueBinding semanticValue="down" virtualValue="0 -2 0"/>
              <valueBinding semanticValue="up" virtualValue="0 1.5 0"/>
            </binding>
          </element>
        </semanticModel>
      </item>
    </scene>
  </world>
  <agent name="ann" at="-25, 0"/>
  <timeline>
    <at time="1s">set(boat, berth, docked), set(shed, state, down)</at>
    <at time="2s">set(boat, berth, away), set(shed, state, up)</at>
    <at time="3s">move(boat, dock)</at>
  </timeline>

  <expect at="0">at(boat, 5.0, _, 6.0), berth(boat, moored), coat(shed, red), state(shed, up)</expect>
  <expect at="1s">at(boat, 0.0, _, 10.0), visible(ann, boat)</expect>
  <expect at="2s">at(boat, 30.0, _, 40.0), \+ visible(ann, buoy)</expect>
  <expect at="3s">berth(boat, docked)</expect>
</scenario>
