<!-- A full hall empties through its three doors when the bell rings. -->
<scenario name="evacuation" until="4min">
  <param name="n" value="500"/>

  <world>
    <dimension x="120" y="6" z="120"/>
    <scene>
      <item name="hall" class="floor" solid="false" opaque="false" color="#b9a88c">
        <dimension x="29" y="0.02" z="29"/>
      </item>
      <item name="back" class="wall" translation="0, 0, -15"><dimension x="30.4" y="3" z="0.4"/></item>
      <item name="side" class="wall" count="2" translation="${30 * i - 45}, 0, 0">
        <dimension x="0.4" y="3" z="30"/>
      </item>
      <item name="front" class="wall" count="4" translation="${8 * i - 20}, 0, 15">
        <dimension x="6.4" y="3" z="0.4"/>
      </item>
      <item name="door" class="door" count="3" door="bar" translation="${8 * i - 16}, 0, 15" color="#2f8f5b">
        <dimension x="1.6" y="2.2" z="0.1"/>
        <semanticModel>
          <element name="state" domain="[open, shut]" initial="shut">
            <binding class="Item" target="solid">
              <valueBinding semanticValue="open" virtualValue="false"/>
              <valueBinding semanticValue="shut" virtualValue="true"/>
            </binding>
          </element>
        </semanticModel>
        <accessPoint name="bar"><on>set(Self, state, open)</on></accessPoint>
      </item>
      <item name="meadow" class="floor" translation="0, 0, 42" solid="false" opaque="false" color="#8fbf7a">
        <dimension x="70" y="0.02" z="26"/>
      </item>
    </scene>
  </world>

  <agent name="guest" count="${n}" at="in(hall)">
    <Sensors><sight range="4"/><hearing range="60"/></Sensors>
    <KnowledgeBase remember="0s"/>
    <Emotion>
      <emotion name="fear" change="1/s"/>
      <appraisal when="hears(_, bell)">feel(fear, 70)</appraisal>
    </Emotion>
    <Planning><goal name="get_out" when="hears(_, bell)" perform="walk_to(in(meadow))" retry="1s"/></Planning>
  </agent>

  <timeline><at time="2s">sound(point(0, 0), bell, 60, 3)</at></timeline>

  <measure name="emptied" first="time(T), T > 3, \+ (class(A, agent), inside(A, hall))"/>
  <expect at="4min">\+ (class(A, agent), inside(A, hall))</expect>
</scenario>
