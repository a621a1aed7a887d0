<!--
  The world of circles, after Hassani and Lee, "An Intelligent Architecture for Autonomous Virtual
  Agents Inspired by Onboard Autonomy". Circles enter one by one at the origin, and each must be
  taken to the zone of its colour. Zones and obstacles drift. Most circles belong to a sequence that
  is announced beforehand, and can be planned for; the others turn up at random.
-->
<scenario name="circles" tick="${tick}" until="${10 * circles + 60}">
  <param name="circles" value="200"/>
  <!-- The share of circles that come unannounced. -->
  <param name="randomness" value="0.3"/>
  <!-- A sequence starts up to this many seconds after it is announced. -->
  <param name="notice" value="10"/>
  <!-- Units of search in a second. Planning for one circle takes about five. -->
  <param name="budget" value="16"/>
  <!-- A circle takes about ten ticks of 0.5 s, or six of 1 s. -->
  <param name="tick" value="0.5"/>

  <world>
    <dimension x="24" y="3" z="24"/>
    <scene>
      <item name="origin" class="origin" translation="0, 0, 0" color="white" solid="false" opaque="false">
        <dimension x="0.3" y="0.02" z="0.3"/>
        <semanticModel>
          <element name="sorted" initial="0"/>
          <!-- Announced circles have the tickets 1, 2, 3 and so on, and the others stray(N). -->
          <element name="announcement" initial="none"/>
          <element name="to_come" initial="[]"/>
          <element name="last_ticket" initial="0"/>
          <element name="due" initial="none"/>
          <element name="opens_at" initial="0"/>
          <element name="offer" initial="none"/>
        </semanticModel>
      </item>

      <template name="red" class="circle" color="red" portable="true">
        <dimension x="0.4" y="0.1" z="0.4"/>
        <semanticModel><element name="hue" initial="red"/></semanticModel>
      </template>
      <template name="green" class="circle" color="green" portable="true">
        <dimension x="0.4" y="0.1" z="0.4"/>
        <semanticModel><element name="hue" initial="green"/></semanticModel>
      </template>
      <template name="blue" class="circle" color="blue" portable="true">
        <dimension x="0.4" y="0.1" z="0.4"/>
        <semanticModel><element name="hue" initial="blue"/></semanticModel>
      </template>

      <item name="red_zone" class="zone" translation="8, 0, 0" color="red" solid="false" opaque="false">
        <dimension x="1.5" y="0.02" z="1.5"/>
        <semanticModel><element name="hue" initial="red"/><element name="sector" initial="0"/></semanticModel>
        <accessPoint name="slot"><on when="holds(Actor, C), hue(C, red)">remove(C), add(origin, sorted, 1)</on></accessPoint>
      </item>
      <item name="green_zone" class="zone" translation="-4, 0, 7" color="green" solid="false" opaque="false">
        <dimension x="1.5" y="0.02" z="1.5"/>
        <semanticModel><element name="hue" initial="green"/><element name="sector" initial="1"/></semanticModel>
        <accessPoint name="slot"><on when="holds(Actor, C), hue(C, green)">remove(C), add(origin, sorted, 1)</on></accessPoint>
      </item>
      <item name="blue_zone" class="zone" translation="-4, 0, -7" color="blue" solid="false" opaque="false">
        <dimension x="1.5" y="0.02" z="1.5"/>
        <semanticModel><element name="hue" initial="blue"/><element name="sector" initial="2"/></semanticModel>
        <accessPoint name="slot"><on when="holds(Actor, C), hue(C, blue)">remove(C), add(origin, sorted, 1)</on></accessPoint>
      </item>

      <item name="obstacle" class="obstacle" count="3" color="gray" opaque="false"
            translation="${4 * cos(2 * pi * i / 3)}, 0, ${4 * sin(2 * pi * i / 3)}">
        <dimension x="1" y="0.6" z="1"/>
        <semanticModel><element name="sector" initial="${i}"/></semanticModel>
      </item>

      <!-- Each zone and obstacle roams its own third of a ring round the origin. -->
      <every time="10s" when="sector(Thing, Sector), class(Thing, Class)">
        (Class == zone -> Radius = 8 ; Radius = 4), random(-0.5, 0.5, Turn),
        Angle is 2 * pi * Sector / 3 + Turn,
        glide(Thing, point(Radius * cos(Angle), Radius * sin(Angle)), 0.3)
      </every>

      <rule when="due(origin, stray(N))">
        random(0, 3, R), I is floor(R), nth0(I, [red, green, blue], Hue),
        spawn(Hue, origin), set(origin, offer, stray(N))
      </rule>
      <rule when="due(origin, announced(N)), opens_at(origin, Opening), time(Now), Now >= Opening" key="N">
        to_come(origin, [Hue | Rest]), set(origin, to_come, Rest),
        spawn(Hue, origin), add(origin, last_ticket, 1),
        last_ticket(origin, Ticket), set(origin, offer, Ticket)
      </rule>

      <!-- When a circle has been sorted, the next is drawn, to enter a tick later at the soonest.
           A new sequence has 5 to 25 circles. -->
      <rule when="sorted(origin, N), N < ${circles}">
        set(origin, offer, none), random(0, 1, Chance),
        if(Chance < ${randomness}, set(origin, due, stray(N)), set(origin, due, announced(N))),
        due(origin, announced(_)), to_come(origin, []),
        random(5, 26, Draw), Length is min(floor(Draw), ${circles} - N),
        findall(Hue, (between(1, Length, _), random(0, 3, R), I is floor(R), nth0(I, [red, green, blue], Hue)), Hues),
        last_ticket(origin, Last), time(Now), random(0, ${notice}, Delay),
        set(origin, announcement, sequence(Last + 1, Hues)),
        set(origin, to_come, Hues),
        set(origin, opens_at, Now + Delay)
      </rule>
      <rule when="sorted(origin, ${circles})">end(all_sorted)</rule>
    </scene>
  </world>

  <agent name="sorter" at="1, 1">
    <Body speed="4.5"/>
    <Sensors><sight range="30"/></Sensors>
    <KnowledgeBase remember="0s"><beliefs>planned_up_to(0).</beliefs></KnowledgeBase>
    <Reasoning>
      <rules>
        zone_for(Hue, Zone) :- hue(Zone, Hue), class(Zone, zone).
        planned_for(Ticket) :- integer(Ticket), planned_up_to(Last), Ticket =< Last.
        has_come(Ticket) :- last_ticket(origin, Last), Last >= Ticket.
      </rules>
    </Reasoning>

    <Action>
      <!-- The paper's Move: fetch the circle, and keep finding a path until it is in its zone. -->
      <program name="carry(Ticket, Zone)">
        <rule when="\+ offer(origin, Ticket)">done</rule>
        <rule when="holding(_), near(Zone)">access(Zone, slot)</rule>
        <rule when="holding(_)">walk_to(Zone)</rule>
        <rule when="class(Circle, circle), near(Circle)">grasp(Circle)</rule>
        <rule when="class(Circle, circle)">walk_to(Circle)</rule>
      </program>
      <ability name="await(Ticket)">
        <effects>if(\+ has_come(Ticket), (walk_to(origin), wait_until(has_come(Ticket), 3600)))</effects>
      </ability>
    </Action>

    <Reactions>
      <reaction name="unplanned_circle" key="Ticket"
                when="offer(origin, Ticket), \+ planned_for(Ticket), class(Circle, circle), hue(Circle, Hue), zone_for(Hue, Zone)">
        carry(Ticket, Zone)
      </reaction>
    </Reactions>

    <Planning budget="${ceiling(budget * tick)}">
      <goal name="sort_sequence" when="announcement(origin, sequence(First, Hues))" perform="sort_all(First, Hues)"/>
      <method task="sort_all(First, Hues)" when="length(Hues, Length)">
        -planned_up_to(_), +planned_up_to(First + Length - 1), sort_from(First, Hues)
      </method>
      <method task="sort_from(_, [])"/>
      <method task="sort_from(Ticket, [Hue | Rest])" when="zone_for(Hue, Zone)">
        await(Ticket), carry(Ticket, Zone), sort_from(Ticket + 1, Rest)
      </method>
    </Planning>
  </agent>

  <measure name="sorted" of="N" when="sorted(origin, N)"/>
  <measure name="announced" of="N" when="last_ticket(origin, N)"/>
  <expect by="${10 * circles + 60}">sorted(origin, ${circles})</expect>
</scenario>
