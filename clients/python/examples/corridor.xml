<!-- The cheese lies out of sight at one end, and a sign says which. learner.py learns to read it. -->
<scenario name="corridor" until="8s">
  <world>
    <dimension x="7" y="3" z="3"/>
    <scene>
      <item name="cheese" class="food" translation="3, 0, 0"/>
      <item name="sign" class="sign" translation="0, 0, 1">
        <semanticModel><element name="shows" domain="[moon, star]" initial="moon"/></semanticModel>
      </item>
      <rule when="distance(mouse, cheese, D), D &lt; 1">end(fed)</rule>
    </scene>
  </world>
  <agent name="mouse" mind="none">
    <Sensors><sight range="1.9"/></Sensors>
  </agent>
  <timeline>
    <at time="0s">
      random(0, 1, R), (R &lt; 0.5 -> move(cheese, point(-3, 0)), set(sign, shows, star) ; true)
    </at>
  </timeline>
</scenario>
