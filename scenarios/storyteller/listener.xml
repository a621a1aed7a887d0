<!-- A child who feels with the teller, each in their own measure. -->
<role name="listener" is="occ" autonomy="autonomous">
  <Body height="1.25" radius="0.22"/>
  <KnowledgeBase><beliefs>likes(papous, 1).</beliefs></KnowledgeBase>
  <Reasoning>
    <rules>
      shows(Feeling) :- feels(papous, Feeling, Level), Level > 55.

      fortune(papous, shows(sadness), -50).
      wants(shows(happiness), 45).
      wants(ends_badly, -80).
      prospect(ends_badly, 0.6) :- shows(fear).
      :- dynamic ends_badly/0.
    </rules>
  </Reasoning>
  <Reactions>
    <reaction when="fear(Fear), Fear > 45" priority="1">animate(sit_and_cover, 3.5)</reaction>
    <reaction when="joy(Joy), Joy > 45">animate(sit_and_clap, 2)</reaction>
    <reaction when="pity(Pity), Pity > 60">animate(sit_and_cry, 3)</reaction>
    <reaction when="shows(disgust)">wait(1.5), animate(sit_and_laugh, 2)</reaction>
  </Reactions>
  <Planning><goal name="settle" perform="pose(sit)"/></Planning>
</role>
