<!-- Parameters, counts, places, and an agent laid over its src. -->
<scenario name="parameters" until="${end}" tick="50ms" seed="${n + 3}">
  <param name="n" value="4"/>
  <param name="end" value="2s"/>
  <param name="word" value="howdy"/>
  <world src="parts/yard.xml"/>
  <agent name="plain" src="parts/farmer.xml"/>
  <agent name="own" src="parts/farmer.xml" at="0, 0" facing="180">
    <Body speed="4"/>
    <Sensors><sight range="30"/></Sensors>
    <KnowledgeBase><beliefs>origin(inline).</beliefs></KnowledgeBase>
    <Reasoning><rules>order_of(inline).</rules></Reasoning>
    <Emotion><drive name="thirst" initial="50"/></Emotion>
    <Action>
      <ability name="greet"><effects>say(${word})</effects></ability>
      <ability name="hail(X)"><effects>say(oi(X)), step(180, ${n / 2})</effects></ability>
    </Action>
    <Reactions><reaction name="wake" when="true">+woke(inline)</reaction></Reactions>
  </agent>
  <agent name="hand" count="${n - 1}" at="${i * 2}, 8" facing="${90 * i}">
    <KnowledgeBase><beliefs>place_in_line(${i}). boss(hand_${max(1, i - 1)}).</beliefs></KnowledgeBase>
  </agent>
  <agent name="drawer" at="well"/>
  <agent name="visitor" at="post_4"/>
  <timeline><at time="${n / 8}s">inform(hand_${n - 1}, late)</at></timeline>

  <expect at="0">count(class(_, post), ${n}), at(post_3, 6.0, 0.0, -3.0), rank(post_4, 16), at(bucket, 8.0, _, -8.0), at(only_1, 0.0, 0.0, 0.0)</expect>
  <expect at="0">forall((class(W, weed), at(W, X, Y, Z)), (abs(X) =< 10, Y =:= 0, abs(Z) =< 10)), setof(X, W^Y^Z^(class(W, weed), at(W, X, Y, Z)), Xs), length(Xs, 20)</expect>
  <expect at="0">at(plain, -8.0, _, 1.0), at(drawer, 8.0, _, -8.0), at(visitor, 8.0, _, -4.0), class(plain, agent), \+ class(gate, _)</expect>
  <expect agent="hand_3" at="0">me(hand_3), place_in_line(3), boss(hand_2), facing(270.0), at(hand_3, 6.0, 0.0, 8.0)</expect>
  <expect agent="hand_3" during="0..0.45">\+ late</expect>
  <expect agent="hand_3" during="500ms..2s">late</expect>
  <expect agent="plain" at="2s">me(plain), did(say(hello)), thirst(10.0), findall(O, origin(O), [file]), findall(W, woke(W), [file])</expect>
  <expect agent="own" at="0">sees(plain), \+ sees(drawer), near(post_1)</expect>
  <expect agent="own" at="1s">did(say(howdy)), did(say(oi(me))), \+ did(say(hello)), \+ did(say(ahoy(_))), did(step(_, _)), count(ability(_), 2)</expect>
  <expect agent="own" at="2s">thirst(50.0), pride(5.0), origin(file), origin(inline), findall(W, woke(W), [inline]), findall(O, order_of(O), [file, inline])</expect>
  <expect agent="own" at="0">distance(well, D), abs(D - sqrt(128)) < 0.001</expect>
  <expect at="0">distance(gate, plain, D), D =:= 0</expect>
</scenario>
