<!-- The thrower. He does what the player calls out. -->
<agent name="potato">
  <include src="contestant.xml"/>
  <Body class="potato" color="#c99557" radius="0.5" height="1.9" solid="false">
    <virtualModel><element class="X3D" source="models/potato.x3d"/></virtualModel>
    <semanticModel>
      <element name="in_view" domain="[yes, no]" initial="no"/>
      <element name="aimed_by" domain="[marker, himself]" initial="himself"/>
      <element name="registered" domain="[yes, no]" initial="no">
        <binding class="X3D" target="skinMat.diffuseColor">
          <valueBinding semanticValue="yes" virtualValue="0.79 0.58 0.34"/>
          <valueBinding semanticValue="no" virtualValue="0.66 0.68 0.72"/>
        </binding>
        <binding class="X3D" target="lids.visible">
          <valueBinding semanticValue="yes" virtualValue="false"/>
          <valueBinding semanticValue="no" virtualValue="true"/>
        </binding>
        <binding class="X3D" target="aim.visible">
          <valueBinding semanticValue="yes" virtualValue="true"/>
          <valueBinding semanticValue="no" virtualValue="false"/>
        </binding>
      </element>
      <element name="arm" domain="[raised, lowered]" initial="lowered">
        <binding class="X3D" target="arm.rotation">
          <valueBinding semanticValue="raised" virtualValue="0 0 1 2.2"/>
          <valueBinding semanticValue="lowered" virtualValue="0 0 1 0"/>
        </binding>
      </element>
    </semanticModel>
    <accessPoint name="register"><on>set(Self, registered, yes)</on></accessPoint>
  </Body>

  <Reasoning>
    <rules>
      ahead(point(X, Z)) :-
        facing(Degrees), at(potato, PX, _, PZ), A is Degrees * pi / 180, X is PX + cos(A), Z is PZ + sin(A).
    </rules>
  </Reasoning>

  <Emotion>
    <emotion name="joy" idle="20" change="8/s" visible="true"/>
    <emotion name="anger" idle="0" change="3/s" visible="true"/>
    <appraisal when="hit(Axe)" key="Axe">feel(joy, 70), feel(anger, -60)</appraisal>
    <appraisal when="message(_, teen, misses(_))">feel(anger, 25)</appraisal>
  </Emotion>

  <Action>
    <ability name="throw">
      <effects>
        if(aimed_by(potato, himself), turn_to(teen)), check(ahead(Target)),
        together(launch(axe, Target, 9), tell(teen, incoming), animate(throw, 0.4))
      </effects>
    </ability>
  </Action>

  <Reactions>
    <reaction name="fire" when="called(fire)" priority="3">-called(fire), throw</reaction>
    <reaction name="bluff" when="called(behind_you)" priority="3">-called(behind_you), say("Look behind you!")</reaction>
    <reaction name="count_a_miss" when="message(_, teen, misses(N))" priority="9">-score(misses, _), +score(misses, N)</reaction>
    <reaction name="crow" when="hit(Axe)" key="Axe">blurt(["Bullseye!", "Chipped you!", "Mashed!"]), jump</reaction>
    <reaction name="fume" when="anger(A), A > 60">blurt(["Stand still!", "I am boiling now."]), feel(anger, -30)</reaction>
    <reaction name="win" when="won(potato)">say("Nobody beats the spud!", 1), jump, jump, jump</reaction>
  </Reactions>
</agent>
