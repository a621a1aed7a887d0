<!--
  Capture the Flag, after Hawes, "Architectures by Design: The Iterative Development of an Integrated
  Intelligent Agent". A team scores by bringing the other's flag to its base while its own flag is
  there. A player who is hit drops the flag and starts again from base. The teams differ only in how
  their planning and execution may be interrupted.
-->
<scenario name="capture-the-flag" tick="0.25s" until="${seconds}">
  <param name="seconds" value="300"/>
  <param name="players" value="2"/>
  <!-- none, execution, planner or anytime: the paper's designs 1 to 4. -->
  <param name="design" value="anytime"/>
  <param name="rival" value="${design}"/>
  <!-- Units of search in a tick. At 1, a way across the field takes about four seconds to plan. -->
  <param name="budget" value="1"/>

  <world>
    <dimension x="48" y="5" z="32"/>
    <scene>
      <item name="red_base" class="base" translation="-18, 0, 0" color="#e9a0a0" solid="false" opaque="false">
        <dimension x="6" y="0.02" z="6"/>
        <semanticModel><element name="team" initial="red"/><element name="score" initial="0"/></semanticModel>
      </item>
      <item name="blue_base" class="base" translation="18, 0, 0" color="#a0b4e9" solid="false" opaque="false">
        <dimension x="6" y="0.02" z="6"/>
        <semanticModel><element name="team" initial="blue"/><element name="score" initial="0"/></semanticModel>
      </item>

      <!-- A flag's status is home, carried(Player) or dropped(Time). -->
      <item name="red_flag" class="flag" translation="-18, 0, 0" color="red" portable="true">
        <dimension x="0.3" y="2" z="0.3"/>
        <semanticModel><element name="base" initial="red_base"/><element name="status" initial="home"/></semanticModel>
        <accessPoint name="pole">
          <on when="status(Self, dropped(_)), team(Actor, red)">move(Self, red_base), set(Self, status, home)</on>
        </accessPoint>
      </item>
      <item name="blue_flag" class="flag" translation="18, 0, 0" color="blue" portable="true">
        <dimension x="0.3" y="2" z="0.3"/>
        <semanticModel><element name="base" initial="blue_base"/><element name="status" initial="home"/></semanticModel>
        <accessPoint name="pole">
          <on when="status(Self, dropped(_)), team(Actor, blue)">move(Self, blue_base), set(Self, status, home)</on>
        </accessPoint>
      </item>

      <item name="barrier" class="barrier" count="2" translation="0, 0, ${9 * i - 13.5}" color="gray" opaque="false">
        <dimension x="1" y="1" z="4"/>
      </item>

      <template name="bolt" class="bolt" color="yellow" lifetime="0.5s" solid="false" opaque="false">
        <dimension x="0.2" y="0.2" z="0.2"/>
      </template>

      <rule when="holds(Player, Flag)">set(Flag, status, carried(Player))</rule>

      <rule when="launched_by(Bolt, Shooter), touching(Bolt, Victim), class(Victim, player), team(Victim, Team), \+ team(Shooter, Team)">
        remove(Bolt), time(Now),
        forall(holds(Victim, Flag), (drop(Flag), set(Flag, status, dropped(Now)))),
        class(Base, base), team(Base, Team), move(Victim, in(Base))
      </rule>

      <rule when="status(Flag, dropped(Since)), time(Now), Now - Since >= 20, base(Flag, Base)">
        move(Flag, Base), set(Flag, status, home)
      </rule>

      <rule when="holds(Player, Prize), team(Player, Team), base(Own, Base), team(Base, Team), status(Own, home), inside(Player, Base), base(Prize, Away)">
        add(Base, score, 1), drop(Prize), move(Prize, Away), set(Prize, status, home)
      </rule>
    </scene>
  </world>

  <agent name="red" count="${players}" at="in(red_base)" src="player.xml">
    <Body color="red"><semanticModel><element name="team" initial="red"/></semanticModel></Body>
    <KnowledgeBase><beliefs>ours(red_flag, red_base). theirs(blue_flag, blue_base).</beliefs></KnowledgeBase>
    <Planning interrupts="${design}" budget="${budget}"/>
  </agent>
  <agent name="blue" count="${players}" at="in(blue_base)" facing="180" src="player.xml">
    <Body color="blue"><semanticModel><element name="team" initial="blue"/></semanticModel></Body>
    <KnowledgeBase><beliefs>ours(blue_flag, blue_base). theirs(red_flag, red_base).</beliefs></KnowledgeBase>
    <Planning interrupts="${rival}" budget="${budget}"/>
  </agent>

  <measure name="red_score" of="N" when="score(red_base, N)"/>
  <measure name="blue_score" of="N" when="score(blue_base, N)"/>
  <measure name="red_won" of="W" when="score(red_base, R), score(blue_base, B), (R > B -> W = 1 ; W = 0)"/>
  <measure name="blue_won" of="W" when="score(red_base, R), score(blue_base, B), (B > R -> W = 1 ; W = 0)"/>

  <expect by="${seconds}">holds(_, red_flag)</expect>
  <expect by="${seconds}">holds(_, blue_flag)</expect>
  <expect by="${seconds}">status(_, dropped(_))</expect>
  <expect by="${seconds}">score(_, N), N > 0</expect>
  <expect during="0..${seconds}">\+ (holds(Player, Flag), base(Flag, Base), team(Base, Team), team(Player, Team))</expect>
</scenario>
