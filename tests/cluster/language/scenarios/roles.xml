<!-- A role places its players, unless they say otherwise. -->
<scenario until="0.2s">
  <role name="sentry" at="${3 * i}, 4" facing="90"/>
  <role name="cook" at="-5, -5" facing="45"/>
  <agent name="guard" is="sentry" count="2"/>
  <agent name="ann" is="cook" at="-8, 0"/>

  <expect at="0">at(guard_1, 3.0, _, 4.0), at(guard_2, 6.0, _, 4.0), at(ann, -8.0, _, 0.0)</expect>
  <expect agent="guard_2" at="0">facing(D), abs(D - 90) < 0.001</expect>
  <expect agent="ann" at="0">facing(D), abs(D - 45) < 0.001</expect>
</scenario>
