<!-- A prop grants its action only to its holder, and only within its reach. -->
<scenario until="12s">
  <include src="troupe:props"/>
  <world>
    <scene>
      <item name="stick" portable="true" translation="2, 0">
        <semanticModel><element name="grants" initial="[poke]"/></semanticModel>
        <accessPoint name="poke" targeted="true"><on>set(Target, touched, by(Actor, Self))</on></accessPoint>
      </item>
      <item name="wand" portable="true" translation="2, 0.2">
        <accessPoint name="zap" targeted="true" reach="8"><on>set(Target, touched, zapped)</on></accessPoint>
      </item>
      <item name="stone" portable="true" translation="2, 0.4"/>
    </scene>
  </world>
  <agent name="ann" is="bearer">
    <Body carries="2"/>
    <Script>
      <line>use(stick, poke, bob)</line>
      <line>fetch(stick), fetch(wand), fetch(stone)</line>
      <line>use(stick, poke, bob)</line>
      <line>access(stick, poke)</line>
      <line>use(wand, zap, bob), wait(0.5), wield(poke, bob), hand(wand, bob)</line>
    </Script>
  </agent>
  <agent name="bob" at="7, 0"><Body><semanticModel><element name="touched"/></semanticModel></Body></agent>
  <timeline><at time="10s">give(stone, bob)</at></timeline>

  <expect agent="ann" by="5s">
    failed(use(stick, poke, bob), not_held), failed(grasp(stone), hands_full),
    failed(use(stick, poke, bob), out_of_reach), failed(access(stick, poke), refused), inventory([stick, wand])
  </expect>
  <expect by="5s">touched(bob, zapped), distance(ann, bob, Metres), Metres > 4</expect>
  <expect at="12s">touched(bob, by(ann, stick)), holds(bob, wand), holds(bob, stone), holds(ann, stick)</expect>
</scenario>
