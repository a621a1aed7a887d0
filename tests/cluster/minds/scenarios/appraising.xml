<!-- The later effects of an appraisal see its earlier ones, as those of a reaction do. -->
<scenario name="appraising" until="2s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="touchy"><Emotion><emotion name="anger"/><emotion name="shame"/></Emotion></role>
  <agent name="ann" at="0, 0" is="touchy">
    <Emotion><appraisal when="slighted">+anger(40), feel(anger, 10), +shame(anger / 2)</appraisal></Emotion>
  </agent>
  <agent name="bob" at="2, 0" is="touchy">
    <Reactions><reaction when="slighted">+anger(40), feel(anger, 10), +shame(anger / 2)</reaction></Reactions>
  </agent>
  <timeline><at time="1s">inform(ann, slighted), inform(bob, slighted)</at></timeline>

  <expect agent="ann" at="2s">anger(50.0), shame(25.0)</expect>
  <expect agent="bob" at="2s">anger(50.0), shame(25.0)</expect>
</scenario>
