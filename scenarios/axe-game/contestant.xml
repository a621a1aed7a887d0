<!-- What both contestants do: register when they wake, and keep their own score. -->
<role name="contestant">
  <KnowledgeBase><beliefs>score(hits, 0).  score(misses, 0).</beliefs></KnowledgeBase>
  <Reasoning>
    <rules>
      one_of(Choices, Choice) :- length(Choices, N), random(0, N, X), I is floor(X), nth0(I, Choices, Choice).
    </rules>
  </Reasoning>
  <Action>
    <ability name="blurt(Lines)">
      <preconditions>one_of(Lines, Line)</preconditions>
      <effects>say(Line)</effects>
    </ability>
    <ability name="chalk_up(What, N)">
      <preconditions>score(What, Old), N is Old + 1</preconditions>
      <effects>-score(What, Old), +score(What, N)</effects>
    </ability>
  </Action>
  <Reactions>
    <reaction name="register" when="me(Me)" priority="9">access(Me, register)</reaction>
    <reaction name="wipe_the_slate" when="new_game" priority="9">
      -new_game, -won(_), -score(_, _), +score(hits, 0), +score(misses, 0)
    </reaction>
    <reaction name="count_a_hit" when="hit(Axe)" key="Axe" priority="9">chalk_up(hits, _)</reaction>
  </Reactions>
</role>
