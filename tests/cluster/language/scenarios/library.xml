<!-- The less common of Prolog's pure built-ins. -->
<scenario name="library" until="0.1s">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <agent name="ann" at="0, 0">
    <KnowledgeBase>
      <beliefs>sold(fig, mon, 3). sold(fig, tue, 1). sold(nut, mon, 3).</beliefs>
    </KnowledgeBase>
  </agent>

  <expect agent="ann" at="0s">findall(F-S, aggregate(sum(N), _D^sold(F, _D, N), S), [fig-4, nut-3])</expect>
  <expect agent="ann" at="0s">aggregate(count, member(a, [a, b, a]), 2), \+ aggregate(count, sold(yam, _, _), _)</expect>
  <expect agent="ann" at="0s">aggregate_all(count, F, sold(F, _, _), 2)</expect>
  <expect agent="ann" at="0s">findall(F-D, order_by([desc(N), desc(F)], sold(F, D, N)), [nut-mon, fig-mon, fig-tue])</expect>
  <expect agent="ann" at="0s">foreach(member(F, [fig, nut]), sold(F, D, _N)), D == mon</expect>
  <expect agent="ann" at="0s">map_list_to_pairs(length, [[a], []], [1-[a], 0-[]])</expect>
  <expect agent="ann" at="0s">maplist(D/[F]>>sold(F, D, 3), [fig, nut]), D == mon</expect>
  <expect agent="ann" at="0s">aggregate_all(r(count, max(N)), sold(_, _, N), r(3, 3))</expect>
  <expect agent="ann" at="0s">call_nth(sold(_, D, _), 2), D == tue</expect>
  <expect agent="ann" at="0s">upcase_atom(fig, 'FIG'), number_string(N, "42"), N == 42, char_type(a, alpha)</expect>
  <expect agent="ann" at="0s">term_to_atom(f(a, 'B', _), A), A == 'f(a,\'B\',A)'</expect>
  <expect agent="ann" at="0s">term_string(T, "f(X, X)"), T = f(1, Y), Y == 1, \+ term_to_atom(_, 'f(')</expect>
  <expect agent="ann" at="0s">format(atom(A), "~w costs ~2f", [fig, 0.5]), A == 'fig costs 0.50'</expect>
  <expect agent="ann" at="0s">catch((format(atom(_), "~t", []), fail), error(domain_error(format, _), _), true)</expect>
  <expect agent="ann" at="0s">X is \ 5, X == -6</expect>
</scenario>
