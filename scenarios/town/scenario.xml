<!-- A market town: a hundred walled shops with doors, and townsfolk who plan their errands. -->
<scenario name="town" until="3min">
  <param name="n" value="2000"/>

  <world>
    <dimension x="200" y="6" z="200"/>
    <scene>
      <!-- Shop i stands on a grid of 10 by 10, 18 m apart. It is 8 m square, with a door to the south. -->
      <item name="back" class="wall" count="100" color="#d9c7a7"
            translation="${18 * ((i - 1) mod 10) - 81}, 0, ${18 * ((i - 1) // 10) - 85}">
        <dimension x="8.3" y="2.6" z="0.3"/>
      </item>
      <item name="west" class="wall" count="100" color="#d9c7a7"
            translation="${18 * ((i - 1) mod 10) - 85}, 0, ${18 * ((i - 1) // 10) - 81}">
        <dimension x="0.3" y="2.6" z="8"/>
      </item>
      <item name="east" class="wall" count="100" color="#d9c7a7"
            translation="${18 * ((i - 1) mod 10) - 77}, 0, ${18 * ((i - 1) // 10) - 81}">
        <dimension x="0.3" y="2.6" z="8"/>
      </item>
      <item name="front_left" class="wall" count="100" color="#c98f6b"
            translation="${18 * ((i - 1) mod 10) - 83.5}, 0, ${18 * ((i - 1) // 10) - 77}">
        <dimension x="3" y="2.6" z="0.3"/>
      </item>
      <item name="front_right" class="wall" count="100" color="#c98f6b"
            translation="${18 * ((i - 1) mod 10) - 78.5}, 0, ${18 * ((i - 1) // 10) - 77}">
        <dimension x="3" y="2.6" z="0.3"/>
      </item>
      <item name="door" class="door" count="100" door="handle" color="#6b4a2f"
            translation="${18 * ((i - 1) mod 10) - 81}, 0, ${18 * ((i - 1) // 10) - 77}">
        <dimension x="2" y="2.2" z="0.1"/>
        <semanticModel>
          <element name="state" domain="[open, shut]" initial="shut">
            <binding class="Item" target="solid">
              <valueBinding semanticValue="open" virtualValue="false"/>
              <valueBinding semanticValue="shut" virtualValue="true"/>
            </binding>
            <binding class="Item" target="opaque">
              <valueBinding semanticValue="open" virtualValue="false"/>
              <valueBinding semanticValue="shut" virtualValue="true"/>
            </binding>
          </element>
        </semanticModel>
        <accessPoint name="handle"><on>set(Self, state, open)</on></accessPoint>
      </item>
      <item name="counter" class="counter" count="100" color="#3f7d5c" opaque="false"
            translation="${18 * ((i - 1) mod 10) - 81}, 0, ${18 * ((i - 1) // 10) - 83}">
        <dimension x="5" y="1" z="0.6"/>
        <accessPoint name="till"><on>add(ledger, sales, 1)</on></accessPoint>
      </item>
      <item name="ledger" class="ledger" translation="0, 0, 0">
        <semanticModel><element name="sales" initial="0"/></semanticModel>
      </item>
      <every time="20s" when="state(Door, open), \+ touching(Door, _)">set(Door, state, shut)</every>
    </scene>
  </world>

  <agent name="citizen" count="${n}" at="anywhere">
    <Sensors><sight range="10" angle="160"/></Sensors>
    <KnowledgeBase remember="10s"><beliefs>coins(1).</beliefs></KnowledgeBase>
    <Reasoning>
      <rules>
        % Everyone knows the street plan: the middle of a shop within a few blocks.
        some_shop(point(X, Z)) :-
            me(Me), at(Me, MyX, _, MyZ), block_near(MyX, X), block_near(MyZ, Z).
        block_near(Here, There) :-
            random(-30, 30, Offset),
            There is 18 * max(0, min(9, round((Here + Offset + 81) / 18))) - 81.
      </rules>
    </Reasoning>
    <Emotion>
      <drive name="hunger" idle="100" initial="20..70" change="1/s"/>
      <emotion name="joy" change="2/s"/>
    </Emotion>
    <Action>
      <ability name="work" cost="2">
        <preconditions>coins(N), N < 2</preconditions>
        <effects>wander, animate(work, 3), -coins(N), +coins(N + 1)</effects>
      </ability>
      <ability name="go_shopping">
        <preconditions>\+ in_shop</preconditions>
        <effects>check(some_shop(Shop)), try(walk_to(Shop), true), +in_shop</effects>
      </ability>
      <ability name="buy_bread">
        <preconditions>in_shop, coins(N), N >= 1</preconditions>
        <effects>-in_shop, pay, -coins(N), +coins(N - 1), +has_bread</effects>
      </ability>
      <ability name="pay">
        <effects>
          if(nearest(Counter, class(Counter, counter)), (walk_to(Counter), access(Counter, till)))
        </effects>
      </ability>
      <ability name="eat">
        <preconditions>has_bread</preconditions>
        <effects>wander, animate(eat, 2), -has_bread, +hunger(0), feel(joy, 60)</effects>
      </ability>
    </Action>
    <Planning>
      <goal name="dine" importance="2" when="hunger(H), H > 60" achieve="hunger(L), L < 20"/>
      <goal name="stroll" perform="wander, wait(2)" repeat="true"/>
    </Planning>
  </agent>

  <measure name="sales" of="N" when="sales(ledger, N)"/>
  <expect by="3min">sales(ledger, N), N >= ${n}</expect>
</scenario>
