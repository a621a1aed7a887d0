<!-- Plans over what is perceived: predictions, and a world that does not keep still. -->
<scenario name="errands" until="30s">
  <world>
    <dimension x="200" y="5" z="200"/>
    <scene>
      <item name="dial" class="dial" translation="0.5, 0, 0">
        <semanticModel><element name="heat" domain="[0, 1, 2, 3]" initial="0"/></semanticModel>
        <accessPoint name="knob"><on>add(Self, heat, 1)</on></accessPoint>
      </item>
      <item name="lamp" class="lamp" count="3" translation="${3 * i}, 0, 30">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
      </item>
      <item name="parcel" class="parcel" translation="4, 0, 60" portable="true"/>
      <item name="coin" class="coin" count="2" translation="${8 * i - 5}, 0, 90" portable="true"/>
      <item name="latch" class="latch" translation="0.5, 0, -30">
        <semanticModel><element name="state" initial="shut"/></semanticModel>
        <accessPoint name="lever"><on when="time(T), T > 7">set(Self, state, open)</on></accessPoint>
      </item>
      <item name="hut" class="hut" translation="8, 0, -60"/>
      <item name="apple" class="apple" translation="4, 0, -90" portable="true"/>
      <item name="basket" class="basket" translation="-4, 0, -90"/>
    </scene>
  </world>

  <!-- A predicted element replaces the old value. -->
  <agent name="stoker" at="0, 0">
    <Action>
      <ability name="turn_up"><preconditions>heat(dial, N), N < 3</preconditions><effects>access(dial, knob), +heat(dial, N + 1)</effects></ability>
    </Action>
    <Planning><goal name="warm" achieve="heat(dial, 3), \+ heat(dial, 0)"/></Planning>
  </agent>
  <expect agent="stoker" at="2s">achieved(warm), count(did(turn_up, _), 3), \+ failed(_, _)</expect>

  <!-- A lamp that is lit goes out again, and one that is not is lit by another hand. -->
  <agent name="lighter" at="0, 30">
    <Action>
      <ability name="light(L)" cost="D">
        <preconditions>power(L, off), distance(L, D)</preconditions>
        <effects>walk_to(L), access(L, switch), +power(L, on)</effects>
      </ability>
    </Action>
    <Planning><goal name="all_lit" achieve="forall(class(L, lamp), power(L, on))"/></Planning>
  </agent>
  <expect agent="lighter" at="30s">achieved(all_lit), \+ did(light(lamp_3)), count(did(light(lamp_1), _), 2), \+ failed(_, _)</expect>

  <agent name="postman" at="0, 60">
    <Action>
      <ability name="go(To)"><preconditions>class(To, _), \+ me(To), \+ near(To)</preconditions><effects>walk_to(To), -near(_), +near(To)</effects></ability>
      <ability name="take(It)"><preconditions>near(It), class(It, parcel)</preconditions><effects>grasp(It), +holding(It)</effects></ability>
      <ability name="hand(It, To)">
        <preconditions>holding(It), near(To), class(To, agent)</preconditions>
        <effects>give(It, To), -holding(It), +holds(To, It)</effects>
      </ability>
    </Action>
    <Planning><goal name="deliver" achieve="holds(addressee, parcel)"/></Planning>
  </agent>
  <agent name="addressee" at="-6, 60"/>
  <expect agent="postman" at="30s">achieved(deliver), \+ failed(_, _)</expect>

  <!-- Both make for the nearer coin, and the loser plans again. -->
  <agent name="miser" count="2" at="0, ${88 + 4 * (i - 1)}">
    <Action>
      <ability name="get(C)" cost="D">
        <preconditions>class(C, coin), \+ holds(_, C), distance(C, D)</preconditions>
        <effects>walk_to(C), grasp(C), +holding(C)</effects>
      </ability>
    </Action>
    <Planning><goal name="riches" achieve="holding(_)"/></Planning>
  </agent>
  <expect at="12s">holds(miser_1, _), holds(miser_2, _)</expect>

  <!-- The only way fails for a while, and works in the end. -->
  <agent name="rattler" at="0, -30">
    <Action><ability name="pull"><effects>access(latch, lever), +state(latch, open)</effects></ability></Action>
    <Planning><goal name="open" achieve="state(latch, open)" retry="2s"/></Planning>
  </agent>
  <expect agent="rattler" at="10s">failed(pull, refused), achieved(open)</expect>

  <!-- Walking is a primitive, and so changes nothing in planning. -->
  <agent name="dreamer" at="0, -60">
    <Action><ability name="stroll"><effects>walk_to(hut)</effects></ability></Action>
    <Planning><goal name="shelter" achieve="near(hut)"/></Planning>
  </agent>
  <expect agent="dreamer" at="30s">\+ did(_), desires(shelter)</expect>

  <!-- A program is a step like any other. -->
  <agent name="picker" at="0, -90">
    <Action>
      <program name="fetch(It)">
        <rule when="holding(It)">done</rule>
        <rule when="near(It)">grasp(It)</rule>
        <rule>walk_to(It)</rule>
      </program>
      <ability name="pick(It)"><preconditions>class(It, apple)</preconditions><effects>fetch(It), +holding(It)</effects></ability>
      <ability name="stow(It)"><preconditions>holding(It)</preconditions><effects>walk_to(basket), release(It), -holding(It), +stowed(It)</effects></ability>
    </Action>
    <Planning><goal name="harvest" achieve="stowed(_)"/></Planning>
  </agent>
  <expect agent="picker" at="30s">achieved(harvest), count(did(pick(apple), _), 2), distance(apple, basket, D), D < 1.1</expect>

  <timeline>
    <at time="2.5s">set(lamp_1, power, off), set(lamp_3, power, on)</at>
    <at when="holds(picker, apple)" after="1s">move(apple, point(6, -90))</at>
  </timeline>
</scenario>
