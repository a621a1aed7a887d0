<scenario name="lamp" until="5s">
  <world>
    <scene>
      <item name="lamp" translation="2, 0, 0">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
      </item>
    </scene>
  </world>
  <agent name="ann">
    <Planning>
      <goal name="see" when="power(L, off)" perform="walk_to(L), access(L, switch)"/>
    </Planning>
  </agent>
  <expect by="2s">power(lamp, on)</expect>
</scenario>
