<!-- An `achieve` met at run time tries an open argument with the values that its condition names. -->
<scenario name="greedy" until="6s">
  <world>
    <dimension x="20" y="5" z="20"/>
    <scene><item name="key" class="key" portable="true" translation="3, 0, 0"/></scene>
  </world>
  <agent name="ann" at="0, 0">
    <Action>
      <ability name="go(T)"><effects>walk_to(T), -near(_), +near(T)</effects></ability>
      <ability name="take(I)">
        <preconditions>near(I)</preconditions>
        <effects>grasp(I), +holding(I)</effects>
      </ability>
    </Action>
    <Reactions><reaction name="covet" when="class(K, key)">fetch(K)</reaction></Reactions>
    <Planning><method task="fetch(I)">achieve(holding(I))</method></Planning>
  </agent>

  <expect by="6s">holds(ann, key)</expect>
</scenario>
