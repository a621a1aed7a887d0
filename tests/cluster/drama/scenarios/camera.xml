<!-- The camera shows everybody, then whoever speaks with those who stand by. -->
<scenario until="10s">
  <include src="troupe:camera"/>
  <agent name="ann"><Script><line>wait(3), say(listen, 3)</line></Script></agent>
  <agent name="bob" at="2, 0"/>
  <agent name="far" at="20, 0"/>
  <agent name="lens" is="camera"/>

  <expect agent="lens" at="2s">did(direct(cue(frame([ann, bob, far]))))</expect>
  <expect agent="lens" during="3.6s..6s">framed([ann, bob])</expect>
  <expect agent="lens" at="10s">framed([ann, bob, far])</expect>
</scenario>
