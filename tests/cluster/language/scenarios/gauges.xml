<!-- Gauges: defaults, rates, bounds and their effects on each other and on the body. -->
<scenario name="gauges" until="10s">
  <world><scene><item name="stone" translation="5, 0"/></scene></world>
  <agent name="ann">
    <Emotion>
      <emotion name="bare" min="-5"/>
      <emotion name="resting" idle="30" change="5/s"/>
      <emotion name="staying" initial="40" change="5/s"/>
      <drive name="quick" initial="0" idle="50" change="0.02"/>
      <drive name="slow" initial="10" idle="0" change="30/min"/>
      <emotion name="source" initial="50" max="60">
        <emotionEffect target="echo" value="-0.5"/>
      </emotion>
      <emotion name="echo" initial="50"><emotionEffect target="third" value="2" per="change"/></emotion>
      <emotion name="third" initial="50"/>
      <drive name="ache" initial="4"><emotionEffect target="temper" value="0.5" per="value"/></drive>
      <emotion name="temper"/>
      <drive name="itch" initial="10"><emotionEffect target="balance" value="0.3" per="value"/></drive>
      <emotion name="balance" idle="0" change="1/s"/>
      <emotion name="set" initial="1"/>
    </Emotion>
    <Reactions>
      <reaction name="cross" when="quick(Q), Q >= 30">say(half)</reaction>
      <reaction name="write" when="hears(_, go)">-set(_), +set(250), check(set(A)), +first(A), feel(set, -30), check(set(B)), +second(B), +set(B / 2)</reaction>
    </Reactions>
  </agent>
  <agent name="lot" count="2" at="${i}, 9"><Emotion><drive name="luck" initial="20..50" change="1/s"/><drive name="debt" min="-10" max="0" initial="-8..-2"/></Emotion>
    <Reactions><reaction name="share" when="luck(L)">tell(ann, luck(L))</reaction></Reactions>
  </agent>
  <agent name="sleepy" at="0, -3">
    <Body><attribute name="tiredness" initial="0" idle="100" change="25/s"/></Body>
    <Sensors><sight miss="tiredness / 100"/></Sensors>
  </agent>
  <timeline>
    <at time="1s">feel(ann, resting, -20), feel(ann, staying, 10), feel(ann, bare, -1)</at>
    <at time="2s">feel(ann, source, 30)</at>
    <at time="3s">feel(ann, source, -40), sound(stone, go, 10, 0.1)</at>
    <at time="5s">feel(ann, ache, -4)</at>
  </timeline>

  <expect agent="ann" at="0">bare(-5.0), resting(30.0), staying(40.0), quick(0.0), slow(10.0), temper(0.0), count(quick(_), 1)</expect>
  <expect agent="ann" at="1s">quick(Q), abs(Q - 20) < 1e-6, slow(S), abs(S - 9.5) < 1e-6, resting(10.0), staying(50.0), bare(-5.0)</expect>
  <expect agent="ann" during="3.1s..10s">quick(50.0), staying(40.0)</expect>
  <expect agent="ann" at="3s">resting(R), abs(R - 20) < 1e-6</expect>
  <expect agent="ann" at="2s">source(60.0), echo(50.0)</expect>
  <expect agent="ann" at="2.1s">echo(45.0), third(50.0)</expect>
  <expect agent="ann" at="2.2s">third(40.0)</expect>
  <expect agent="ann" at="4s">source(20.0), echo(65.0), third(80.0)</expect>
  <expect agent="ann" during="5.2s..10s">temper(T), abs(T - 10) < 0.21</expect>
  <expect agent="ann" at="10s">balance(B), abs(B - 20) < 0.5</expect>
  <expect agent="ann" at="10s">count(did(say(half), _), 1), did(say(half), T), abs(T - 1.6) < 0.11</expect>
  <expect agent="ann" at="3s">first(100.0), second(70.0), set(35.0)</expect>
  <expect agent="ann" at="1s">told(lot_1, luck(A)), told(lot_2, luck(B)), A =\= B, A >= 20, A =< 50</expect>
  <expect agent="lot_1" at="10s">luck(L), did(tell(ann, luck(L))), debt(D), D >= -8, D =< -2</expect>
  <expect agent="sleepy" at="0">sees(stone)</expect>
  <expect agent="sleepy" during="4.3s..10s">\+ sees(_), tiredness(100.0), at(stone, 5.0, _, _)</expect>
</scenario>
