import { useSignal } from "@preact/signals";
import type { Inspection } from "../../state/mind";
import { Empty, Term } from "../parts";
import { WhyButton } from "./why_button";

const MOST_SHOWN = 200;
/** There are many of these, and they say little about the mind, so they come last. */
const ROUTINE = /^(at|class|sees|heading|last_seen|ability|time|facing|me|feels|has|is_a)\(/;

export function Beliefs({ mind: { beliefs } }: { mind: Inspection }) {
  const search = useSignal("");
  const words = search.value.toLowerCase().split(/\s+/);
  const found = beliefs
    .filter((belief) => words.every((word) => belief.toLowerCase().includes(word)))
    .sort((a, b) => Number(ROUTINE.test(a)) - Number(ROUTINE.test(b)) || (a < b ? -1 : 1));
  return (
    <>
      <input
        type="search"
        class="filter"
        aria-label="Search beliefs"
        placeholder={`Search ${beliefs.length} beliefs`}
        onInput={(event) => (search.value = event.currentTarget.value)}
      />
      {found.length === 0 && <Empty>No belief matches.</Empty>}
      {found.slice(0, MOST_SHOWN).map((belief, i) => (
        <WhyButton key={i} subject={belief}>
          <Term text={belief} />
        </WhyButton>
      ))}
      {found.length > MOST_SHOWN && (
        <Empty>And {found.length - MOST_SHOWN} more. Search to narrow them.</Empty>
      )}
    </>
  );
}
