<scenario>
  <role name="polite">
    <Body class="guest"/>
    <Reactions><reaction name="greet" when="hears(_, welcome)">say(thanks)</reaction></Reactions>
  </role>
  <role name="rude">
    <Emotion><emotion name="scorn" initial="40"/></Emotion>
    <Reactions><reaction name="greet" when="hears(_, welcome)">say(hmph)</reaction></Reactions>
  </role>
</scenario>
