<!-- The script-writer. It watches Isolda, and sends Tristão the script that answers her. -->
<agent>
  <Reasoning>
    <rules>
      answer(leap, (leap, dance(3.14))).
      answer(hide, (pose(none), wait(2), comfort)).
      answer(sink, (pose(none), wait(3), comfort)).
      answer(chase, (pose(none), swim_to(point(-3, 6.6, 2), 4), wait(4))).
      answer(ram, (pose(none), wait(1), swim_to(point(0, 6.5, 0), 3), wait(3))).
      answer(sulk, (pose(none), swim_to(point(6, 2.5, 1), 1.5), wait(6))).
    </rules>
  </Reasoning>
  <Planning>
    <!-- A dance is not broken off for another leap. -->
    <goal name="answer" key="Figure" perform="send(tristao, Script)"
          when="gesture(isolda, Figure), answer(Figure, Script), \+ (Figure = leap, gesture(tristao, Own), member(Own, [leap, duet]))"/>
  </Planning>
</agent>
