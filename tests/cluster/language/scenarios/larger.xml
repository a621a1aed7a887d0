<!-- The words for larger scenarios: rooms, deeds, conversation, social feeling and story. -->
<scenario name="larger" until="30s">
  <world>
    <dimension x="20" y="5" z="8"/>
    <scene>
      <item name="upper" translation="0, 2.5"><dimension x="0.2" y="3" z="3.6"/></item>
      <item name="lower" translation="0, -2.5"><dimension x="0.2" y="3" z="3.6"/></item>
      <item name="door" translation="0, 0" door="handle">
        <dimension x="0.2" y="3" z="1.4"/>
        <semanticModel>
          <element name="state" domain="[open, shut]" initial="shut">
            <binding class="Item" target="solid"><valueBinding semanticValue="open" virtualValue="false"/><valueBinding semanticValue="shut" virtualValue="true"/></binding>
          </element>
          <element name="opener" initial="nobody"/>
        </semanticModel>
        <accessPoint name="handle"><on>set(Self, state, open)</on></accessPoint>
      </item>
      <item name="hall" translation="5, 0" solid="false" opaque="false"><dimension x="4" y="0.01" z="4"/></item>
      <item name="boat" translation="-8, 3"/>
      <item name="hat" translation="-6, -2.5" portable="true"/>
      <rule when="happened(A, access(door, handle))">set(door, opener, A)</rule>
    </scene>
  </world>
  <role name="pupil"><Body class="pupil"/>
    <Emotion><emotion name="trust" per="agent" initial="50"/><emotion name="joy" visible="true" initial="20"/></Emotion>
    <Reactions><reaction when="message(Id, From, praise)" key="Id">feel(trust(From), 10)</reaction></Reactions>
  </role>
  <agent name="tom" is="pupil" at="-4, 2">
    <KnowledgeBase remember="1min"/>
    <Planning><goal name="enter" perform="wait_until(hears(_, go), 5), try(grasp(hat), +no_hat), if(no_hat, pose(sulk), jump), walk_to(in(hall))" finally="+tidied"/></Planning>
  </agent>
  <agent name="teacher" at="-6, -2" facing="90">
    <Planning><goal name="g" perform="grasp(hat), tell(class(pupil), praise), tell(class(pupil), praise), say(go, 2), wait_until(fail, 1)" retry="1h"/></Planning>
  </agent>
  <timeline>
    <at time="1s">glide(boat, point(-8, -1), 2), turn(boat, 90), set(tom, joy, 70), drop(hat)</at>
    <at when="inside(tom, hall)" after="3s">cue(curtain), end(home)</at>
  </timeline>
  <measure name="entered" first="inside(tom, hall)"/>

  <expect agent="tom" at="1s">trust(teacher, 70.0), no_hat, heard_at(teacher, go, -6.0, -2.0), heading(teacher, 90.0)</expect>
  <expect agent="teacher" at="1.3s">feels(tom, joy, 70.0), gesture(tom, sulk), \+ holding(_), bearing(teacher, point(0, -2), B), B =:= -90</expect>
  <expect agent="teacher" at="4s">did(say(go, 2), T), abs(T - 2.3) < 0.11, \+ achieved(g)</expect>
  <expect at="2s">at(boat, _, _, Z), abs(Z - 1) < 0.21, heading(boat, H), abs(H - 90) < 0.01</expect>
  <expect at="0">visible(tom, teacher), \+ visible(tom, hall)</expect>
  <expect by="15s">opener(door, tom), inside(tom, hall)</expect>
  <expect agent="tom" at="1s">\+ inside(tom, _), findall(T, inside(T, lower), [])</expect>
  <expect agent="tom" by="15s">tidied, inside(tom, hall), \+ sees(teacher), last_seen(teacher, -6.0, -2.0, _)</expect>
</scenario>
