<!-- Paths lead through a door, into a room; and a stranger finds out about a fence by meeting it. -->
<scenario name="rooms" until="30s">
  <world>
    <dimension x="60" y="5" z="60"/>
    <scene>
      <item name="cell" class="room" translation="25, 0, 25" solid="false" opaque="false"><dimension x="8" y="0.02" z="8"/></item>
      <item name="west_wall" class="wall" translation="20, 0, 25"><dimension x="0.2" y="3" z="10"/></item>
      <item name="north_wall" class="wall" translation="24, 0, 20"><dimension x="8" y="3" z="0.2"/></item>
      <item name="gate" class="door" translation="29, 0, 20" door="handle">
        <dimension x="2" y="3" z="0.2"/>
        <semanticModel>
          <element name="state" domain="[shut, open]" initial="shut">
            <binding class="Item" target="solid">
              <valueBinding semanticValue="shut" virtualValue="true"/>
              <valueBinding semanticValue="open" virtualValue="false"/>
            </binding>
          </element>
        </semanticModel>
        <accessPoint name="handle"><on>set(Self, state, open)</on></accessPoint>
      </item>
      <item name="fence" class="fence" count="2" translation="0, 0, ${20 * i - 40}"><dimension x="0.2" y="2" z="12"/></item>
    </scene>
  </world>
  <agent name="warder" at="25, 15"><Planning><goal name="visit" perform="walk_to(in(cell))"/></Planning></agent>
  <agent name="inmate" at="in(cell)"/>
  <expect at="0s">inside(inmate, cell), \+ inside(warder, cell), state(gate, shut)</expect>
  <expect by="15s">happened(warder, access(gate, handle))</expect>
  <expect at="20s">inside(warder, cell), state(gate, open)</expect>

  <agent name="native" at="-12, 0">
    <Sensors><sight range="3"/></Sensors>
    <Planning><goal name="cross" perform="walk_to(point(8, 0))"/></Planning>
  </agent>
  <agent name="stranger" at="-12, -20">
    <Body paths="believed"/>
    <Sensors><sight range="3"/></Sensors>
    <Planning><goal name="cross" perform="walk_to(point(8, -20))"/></Planning>
  </agent>
  <expect at="4s">at(native, _, _, N), abs(N) > 2, at(stranger, _, _, S), abs(S + 20) < 0.01</expect>
  <expect agent="stranger" at="30s">achieved(cross)</expect>
</scenario>
