<!-- An element hides the perceived predicate of its name, in beliefs and memories too. -->
<scenario name="hiding" until="2s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene>
      <item name="vane" translation="2, 0, 0">
        <semanticModel><element name="heading" initial="north"/></semanticModel>
      </item>
    </scene>
  </world>
  <agent name="ann" at="0, 0"><Sensors><sight range="5"/></Sensors></agent>
  <timeline><at time="1s">move(ann, point(30, 0))</at></timeline>

  <expect agent="ann" at="0.5s">findall(H, heading(vane, H), [north])</expect>
  <expect agent="ann" at="2s">\+ sees(vane), findall(H, heading(vane, H), [north])</expect>
</scenario>
