<!-- What every part has in common: a costume, a state, and a sense of who is friend and who is foe. -->
<role name="persona" is="occ, bearer" autonomy="role" control="puppet, guidance, influence">
  <Body speed="1.7" reach="0.9">
    <virtualModel><element source="models/costumes.x3d"/></virtualModel>
    <semanticModel>
      <element name="actor" domain="[girl, boy, wolf, witch, wizard, princess, granny, king]" initial="girl">
        <binding class="X3D" target="Costume.whichChoice">
          <valueBinding semanticValue="girl" virtualValue="0"/>
          <valueBinding semanticValue="boy" virtualValue="1"/>
          <valueBinding semanticValue="wolf" virtualValue="2"/>
          <valueBinding semanticValue="witch" virtualValue="3"/>
          <valueBinding semanticValue="wizard" virtualValue="4"/>
          <valueBinding semanticValue="princess" virtualValue="5"/>
          <valueBinding semanticValue="granny" virtualValue="6"/>
          <valueBinding semanticValue="king" virtualValue="7"/>
        </binding>
      </element>
      <element name="role" domain="[hero, villain, beloved, donor, magician]"/>
      <element name="state" domain="[awake, asleep, stunned, dancing, beaten]" initial="awake"/>
      <element name="magic" domain="[no, yes]" initial="no"/>
    </semanticModel>
  </Body>
  <Sensors><sight range="40"/></Sensors>

  <Reasoning>
    <include src="needs.xml"/>
    <rules>
      plays(Role) :- me(Me), role(Me, Role).
      playing(Role, Phase) :- plays(Role), phase(theatre, Phase), me(Me), state(Me, awake).
      is_now(Role, State) :- role(Who, Role), state(Who, State).
      beside(Role, Who) :- role(Who, Role), distance(Who, Metres), Metres < 2.6.
      lies_about(Prop) :- at(Prop, _, _, _), \+ holds(_, Prop), \+ holding(Prop), \+ starts(Prop, wings).
      not_yet(Deed) :- tale(theatre, Tale), \+ has_done(Tale, Deed).

      likes(Who, Degree) :- role(Who, Role), ( ( Role == villain ; plays(villain) ) -> Degree = -0.9 ; Degree = 0.9 ).
      fortune(Who, state(Who, State), -70) :- role(Who, _), member(State, [asleep, beaten]).
      wants(state(Me, stunned), -50) :- me(Me).
      wants(phase(theatre, wedding), 80) :- \+ plays(villain).

      bearing_of(asleep, sleep).  bearing_of(stunned, fall).  bearing_of(beaten, fall).  bearing_of(dancing, dance).
    </rules>
  </Reasoning>

  <Action>
    <ability name="declaim(Words, Gesture)"><effects>together(say(Words, 2.5), animate(Gesture, 2.5))</effects></ability>
    <ability name="tick_off(Deed)">
      <preconditions>tale(theatre, Tale)</preconditions>
      <effects>+has_done(Tale, Deed)</effects>
    </ability>
    <program name="obtain(Prop)">
      <rule when="lies_about(Prop)">fetch(Prop)</rule>
      <rule when="holds(Holder, Prop), \+ role(Holder, villain)">walk_to(Holder), animate(point, 2)</rule>
      <rule>animate(think, 2)</rule>
    </program>
  </Action>

  <Planning>
    <goal name="succumb" importance="100" when="me(Me), state(Me, State), bearing_of(State, Gesture)"
          while="state(Me, State)" perform="animate(Gesture, 600)"/>
    <goal name="line_up" when="phase(theatre, backstage), me(Me), actor(Me, Actor)" while="phase(theatre, backstage)"
          perform="turn_to(point(0, 30)), animate(bow, 1.2)"/>
    <goal name="pass_on" importance="20" repeat="true" while="holding(Prop)"
          when="playing(Own, quest), Own \== villain, holding(Prop), needs(Role, Prop), Role \== Own, Role \== villain,
                \+ is_withheld(Prop), beside(Role, Taker)"
          perform="say('Take this. You will need it.'), hand(Prop, Taker), wait(1)"/>
    <goal name="celebrate" importance="30" when="playing(_, wedding), role(Beloved, beloved)"
          while="phase(theatre, wedding)"
          perform="if((distance(Beloved, Metres), Metres > 3), walk_to(Beloved)), animate(cheer, 2), animate(dance, 20)"/>
  </Planning>

  <Limits>
    <taboo when="is_senseless(Self)">walk_to(_)</taboo>
    <taboo when="is_senseless(Self)">step(_, _)</taboo>
  </Limits>
</role>
