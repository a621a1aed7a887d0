<!-- since tells how long a conclusion of rules has held, and starts afresh after a break. -->
<scenario name="lasting" until="8s">
  <world>
    <dimension x="80" y="5" z="80"/>
    <scene><item name="rex" class="wolf" translation="30, 0, 0"/></scene>
  </world>
  <agent name="ann" at="0, 0">
    <Sensors><sight range="5"/></Sensors>
    <Perception><rules>danger(W) :- sees(W), class(W, wolf).</rules></Perception>
    <Reasoning><rules>hungry :- hunger(H), H > 29.5.</rules></Reasoning>
    <Emotion><drive name="hunger" initial="0" idle="100" change="10/s"/></Emotion>
    <Reactions><reaction when="since(danger(W), S), S > 1.95">say(shoo(W))</reaction></Reactions>
    <Planning><goal name="eat" when="since(hungry, S), S > 0.95" perform="wait(1)"/></Planning>
  </agent>
  <timeline>
    <at time="2s">move(rex, point(3, 0))</at>
    <at time="3s">move(rex, point(30, 0))</at>
    <at time="4s">move(rex, point(3, 0))</at>
  </timeline>

  <expect agent="ann" at="2s">since(danger(rex), 0.0)</expect>
  <expect agent="ann" at="2.5s">since(danger(rex), 0.5)</expect>
  <expect agent="ann" at="8s">findall(T, did(say(shoo(rex)), T), [6.1]), achieved(eat, 5.0)</expect>
</scenario>
