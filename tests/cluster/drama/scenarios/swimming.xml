<!-- A swimmer may go slower than it can, but no faster. -->
<scenario until="6s">
  <agent name="slow"><Body speed="4"/><Script><line>swim_to(point(0, 4, 0), 1)</line></Script></agent>
  <agent name="eager" at="5, 0"><Body speed="4"/><Script><line>swim_to(point(5, 4, 0), 50)</line></Script></agent>

  <expect agent="slow" at="6s">did(swim_to(_, _), T), abs(T - 4) < 0.3</expect>
  <expect agent="eager" at="6s">did(swim_to(_, _), T), abs(T - 1) < 0.3</expect>
</scenario>
