<!-- Each prop grants one action to whoever holds it. `starts` says who has it when the curtain rises. -->
<library>
  <item name="apple" class="prop" portable="true">
    <virtualModel><element source="models/apple.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="poison"/>
      <element name="starts" initial="villain" domain="[hero, villain, beloved, donor, magician, ground]"/>
    </semanticModel>
    <accessPoint name="poison" targeted="true">
      <on when="is_up(Actor), is_up(Target)">
        set(Target, state, asleep), sound(Target, "Zzz", 30, 2)
      </on>
    </accessPoint>
  </item>

  <item name="sword" class="prop" portable="true">
    <virtualModel><element source="models/sword.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="fight"/>
      <element name="starts" initial="ground" domain="[hero, villain, beloved, donor, magician, ground]"/>
    </semanticModel>
    <accessPoint name="fight" targeted="true">
      <on when="is_up(Actor), magic(Actor, yes), state(Target, _)">
        set(Target, state, beaten), sound(Target, "Flash!", 30, 1.5)
      </on>
      <on when="is_up(Actor)">
        sound(Target, "Clang! It needs a blessing.", 30, 2)
      </on>
    </accessPoint>
  </item>

  <item name="wand" class="prop" portable="true">
    <virtualModel><element source="models/wand.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="bless"/>
      <element name="starts" initial="magician" domain="[hero, villain, beloved, donor, magician, ground]"/>
    </semanticModel>
    <accessPoint name="bless" targeted="true">
      <on when="is_up(Actor), state(Target, _)">
        set(Target, magic, yes), sound(Target, "Twinkle", 30, 1.5),
        ( role(Target, hero) -> set(Target, state, awake) ; true )
      </on>
    </accessPoint>
  </item>

  <item name="potion" class="prop" portable="true">
    <virtualModel><element source="models/potion.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="heal"/>
      <element name="starts" initial="donor" domain="[hero, villain, beloved, donor, magician, ground]"/>
    </semanticModel>
    <accessPoint name="heal" targeted="true">
      <on when="is_up(Actor), state(Target, _)">
        set(Target, state, awake), sound(Target, "Glug", 30, 1.5)
      </on>
    </accessPoint>
  </item>

  <item name="stick" class="prop" portable="true">
    <virtualModel><element source="models/stick.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="hit"/>
      <element name="starts" initial="villain" domain="[hero, villain, beloved, donor, magician, ground, wings]"/>
    </semanticModel>
    <accessPoint name="hit" targeted="true">
      <on when="is_up(Actor), is_up(Target)">
        set(Target, state, stunned), sound(Target, "Bonk!", 30, 1.5)
      </on>
    </accessPoint>
  </item>

  <item name="flute" class="prop" portable="true">
    <virtualModel><element source="models/flute.x3d"/></virtualModel>
    <semanticModel>
      <element name="grants" initial="charm"/>
      <element name="starts" initial="beloved" domain="[hero, villain, beloved, donor, magician, ground, wings]"/>
    </semanticModel>
    <accessPoint name="charm" targeted="true">
      <on when="is_up(Actor), is_up(Target)">
        set(Target, state, dancing), sound(Actor, "Tootle-oo", 30, 3)
      </on>
    </accessPoint>
  </item>

  <item name="basket" class="prop" portable="true">
    <virtualModel><element source="models/basket.x3d"/></virtualModel>
    <semanticModel><element name="starts" initial="ground"/></semanticModel>
  </item>
</library>
