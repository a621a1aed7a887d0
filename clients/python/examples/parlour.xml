<!-- Ann never lights a lamp herself: she asks whoever offers help. butler.py does. -->
<scenario name="parlour" until="10s">
  <world>
    <dimension x="12" y="3" z="12"/>
    <scene>
      <item name="lamp" class="lamp" translation="4, 0, 0">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
      </item>
    </scene>
  </world>
  <agent name="ann" at="-2, 0">
    <Reactions>
      <reaction name="ask" when="told(Who, helps(Who)), power(Lamp, off)">
        request(Who, power(Lamp, on))
      </reaction>
      <reaction name="thank" when="told(Who, lit(_))">say(thanks(Who))</reaction>
    </Reactions>
  </agent>
  <expect by="10s">power(lamp, on)</expect>
  <expect agent="ann" by="10s">did(say(thanks(pia)))</expect>
</scenario>
