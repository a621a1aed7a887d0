import type { Inspection } from "../../state/mind";
import { rounded } from "../../state/terms";
import { clock } from "../format";
import { Empty, Section, Term } from "../parts";
import { WhyButton } from "./why_button";

const MOST_EPISODES = 12;
const MOST_NOTES = 60;

export function Memory({ mind: { episodes, history } }: { mind: Inspection }) {
  const newestFirst = <T extends { time: number }>(entries: T[], most: number) =>
    entries
      .toSorted((a, b) => a.time - b.time)
      .slice(-most)
      .reverse();
  return (
    <>
      <Section title="Episodes">
        {episodes.length === 0 && <Empty>Remembers no episode yet.</Empty>}
        {newestFirst(episodes, MOST_EPISODES).map(({ context, time, facts }) => (
          <details key={`${time} ${context}`} class="episode">
            <summary class="entry">
              <time>{clock(time)}</time>
              <Term text={context} />
            </summary>
            {facts.map((fact) => (
              <Term key={fact} text={fact} />
            ))}
          </details>
        ))}
      </Section>
      <Section title="History">
        {history.length === 0 && <Empty>Nothing has happened yet.</Empty>}
        {newestFirst(history, MOST_NOTES).map(({ id, time, text }) => (
          <WhyButton key={id} subject={`#${id}`} shownAs="that">
            <time>{clock(time)}</time>
            <span class="grow">{rounded(text)}</span>
          </WhyButton>
        ))}
      </Section>
    </>
  );
}
