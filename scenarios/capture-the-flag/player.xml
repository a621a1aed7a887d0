<!-- A player of either team. It sees the whole field, as a game's announcer would tell of it. -->
<agent name="player">
  <Body class="player" speed="4" solid="false"/>
  <Sensors><sight range="60"/></Sensors>
  <Effectors><effector action="launch" fail="0.5"/></Effectors>
  <Emotion><drive name="charge" idle="100" initial="0..100" change="25/s"/></Emotion>

  <KnowledgeBase remember="0s">
    <beliefs>
      post(point(-7, -10)). post(point(-7, 0)). post(point(-7, 10)).
      post(point(7, -10)). post(point(7, 0)). post(point(7, 10)).
    </beliefs>
  </KnowledgeBase>

  <Reasoning>
    <rules>
      enemy(P) :- me(Me), team(Me, Team), class(P, player), \+ team(P, Team).
      unguarded(Place) :- \+ (enemy(E), distance(E, Place, D), D < 5).

      % The posts in range that lead on toward a place, by the length of the way through them.
      onward(From, To, Post) :-
          distance(From, To, Whole),
          findall(Length-P, (post(P), distance(From, P, Leg), Leg < 18,
                             distance(P, To, Left), Left < Whole - 4, Length is Leg + Left), Ways),
          keysort(Ways, Sorted), member(_-Post, Sorted).
    </rules>
  </Reasoning>

  <Action>
    <program name="chase(Enemy)">
      <rule when="\+ holds(Enemy, _)">done</rule>
      <rule>walk_to(Enemy)</rule>
    </program>
  </Action>

  <Reactions>
    <reaction name="shoot" when="charge(C), C >= 100, nearest(E, enemy(E)), distance(E, D), D < 6">
      +charge(0), launch(bolt, E, 20)
    </reaction>
  </Reactions>

  <!--
    The paper's six goals, each of a fixed importance. A deadline stands for the time that such a
    goal can be expected to stay worth pursuing. The margin is the paper's five seconds.
  -->
  <Planning margin="5s">
    <goal name="score" importance="6" repeat="true" deadline="20s" retry="1s"
          when="holding(Prize), ours(Flag, Base), status(Flag, home)"
          while="holding(Prize), status(Flag, home)" perform="go_to(Base), walk_to(Flag)"/>
    <goal name="return_flag" importance="5" repeat="true" deadline="15s" retry="1s"
          when="ours(Flag, _), status(Flag, dropped(_))"
          while="status(Flag, dropped(_))" perform="go_to(Flag), access(Flag, pole)"/>
    <goal name="intercept" importance="4" repeat="true" deadline="15s" retry="1s"
          when="ours(Flag, _), status(Flag, carried(Thief))"
          while="status(Flag, carried(Thief))" perform="approach(Thief), chase(Thief)"/>
    <goal name="escort" importance="3" repeat="true" deadline="15s" retry="1s"
          when="theirs(Flag, _), status(Flag, carried(Mate)), \+ me(Mate)"
          while="status(Flag, carried(Mate))" perform="go_to(Mate), wait(1)"/>
    <goal name="capture" importance="2" repeat="true" deadline="20s" retry="1s"
          when="theirs(Flag, _), \+ status(Flag, carried(_))"
          while="holding(Flag) ; \+ status(Flag, carried(_))" perform="go_to(Flag), grasp(Flag)"/>
    <goal name="guard" importance="1" repeat="true" deadline="15s" retry="1s"
          when="ours(Flag, _), status(Flag, home)"
          while="status(Flag, home)" perform="go_to(Flag), wait(3)"/>

    <method task="go_to(Place)">approach(Place), walk_to(Place)</method>

    <!-- By way of posts that no enemy is close to; and if there is no such way, straight. -->
    <method task="approach(Place)" when="me(Me)">sneak(Me, Place)</method>
    <method task="approach(_)"/>

    <method task="sneak(From, To)" when="distance(From, To, D), D < 16"/>
    <method task="sneak(From, To)" when="onward(From, To, Post), unguarded(Post)">
      walk_to(Post), sneak(Post, To)
    </method>
  </Planning>
</agent>
