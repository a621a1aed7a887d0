<!-- What makes a solution new, for world rules, reactions, appraisals and episodes. -->
<scenario name="solutions" until="4s">
  <world>
    <scene>
      <item name="ball" class="ball" translation="2, 0" velocity="1, 0, 0"/>
      <item name="bulb" class="bulb" count="2" translation="${i}, 3">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
      </item>
      <item name="tally" translation="0, 9">
        <semanticModel>
          <element name="plain" initial="0"/><element name="keyed" initial="0"/><element name="any" initial="0"/>
          <element name="each" initial="0"/><element name="beats" initial="0"/><element name="starts" initial="0"/>
          <element name="slow" initial="0"/>
        </semanticModel>
      </item>
      <rule when="class(B, ball), at(B, X, _, _), X > 0">add(tally, plain, 1)</rule>
      <rule when="at(ball, X, _, _), X < 2.95" key="X">add(tally, keyed, 1)</rule>
      <rule when="power(_, on)">add(tally, any, 1)</rule>
      <rule when="power(B, on), class(B, bulb)">add(tally, each, 1)</rule>
      <rule when="true">add(tally, starts, 1)</rule>
      <every time="1s" when="class(B, bulb), power(B, _)">add(tally, beats, 1)</every>
      <every time="250ms">add(tally, slow, 1)</every>
    </scene>
  </world>
  <agent name="ann">
    <KnowledgeBase><episode context="lit(B)" when="power(B, on)" keep="power(_, _), awe(_)"/></KnowledgeBase>
    <Emotion>
      <emotion name="awe"/><emotion name="plain_joy"/><emotion name="keyed_joy"/><emotion name="whole_joy"/>
      <appraisal when="power(B, on), class(B, bulb)">feel(awe, 1)</appraisal>
      <appraisal when="distance(ball, D), D > 0">feel(plain_joy, 1)</appraisal>
      <appraisal when="power(B, P), class(B, bulb)" key="P">feel(keyed_joy, 1)</appraisal>
      <appraisal when="time(T), S is floor(T), S < 3">feel(whole_joy, 1)</appraisal>
    </Emotion>
    <Reactions><reaction name="remark" when="power(B, on)">say(lit(B))</reaction></Reactions>
  </agent>
  <timeline>
    <at time="1s">set(bulb_1, power, on)</at>
    <at time="1.5s">set(bulb_2, power, on)</at>
    <at time="2s">set(bulb_1, power, off)</at>
    <at time="2.1s">set(bulb_1, power, on)</at>
    <at time="3s">set(bulb_2, power, off), set(bulb_2, power, on)</at>
  </timeline>

  <expect at="4s">plain(tally, 1), keyed(tally, 10), any(tally, 1), each(tally, 3), starts(tally, 1)</expect>
  <expect at="3.5s">beats(tally, 6), slow(tally, 14)</expect>
  <expect at="1s">each(tally, 1)</expect>
  <expect agent="ann" at="4s">awe(3.0), plain_joy(1.0), keyed_joy(3.0), whole_joy(3.0)</expect>
  <expect agent="ann" at="4s">count(did(say(lit(bulb_1)), _), 2), count(did(say(lit(bulb_2)), _), 1)</expect>
  <expect agent="ann" at="4s">findall(B-T, recall(lit(B), T, _), L), L == [bulb_1-1.0, bulb_2-1.5, bulb_1-2.1]</expect>
  <expect agent="ann" at="4s">recall(C, 1.5, Facts), C == lit(bulb_2), memberchk(power(bulb_1, on), Facts), memberchk(awe(_), Facts)</expect>
</scenario>
