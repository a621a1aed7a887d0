// Goals by importance, and the plan: a tree on the left, with its time axis on the right.

import type { Deed, Goal, Inspection } from "../../state/mind";
import { rounded, spoken } from "../../state/terms";
import { figure, percent } from "../format";
import { Empty, Section, Term } from "../parts";
import { WhyButton } from "./why_button";

const RANK = { pursued: 0, waiting: 1, aside: 1, idle: 2 };
const STATE_WORDS = { pursued: "pursuing", waiting: "waiting", aside: "set aside", idle: "idle" };
/** The importance of guidance, which is above all that an author writes. */
const GUIDED = 1e9;
const MOST_DONE_ROWS = 12;
const MOST_PLANNED_ROWS = 10;
const LONGEST_PAST_SECONDS = 40;

interface Row {
  key: string;
  subject: string;
  text: string;
  depth: number;
  start: number;
  end: number;
  state: Deed["state"] | "planned";
}

function Goals({ goals }: { goals: Goal[] }) {
  const importance = (goal: Goal) => goal.importance ?? 0;
  const sorted = goals.toSorted(
    (a, b) => RANK[a.state] - RANK[b.state] || importance(b) - importance(a),
  );
  const [live, idle] = [
    sorted.filter(({ state }) => state !== "idle"),
    sorted.filter(({ state }) => state === "idle"),
  ];
  const greatest = Math.max(1e-9, ...live.map(importance).filter((value) => value < GUIDED));
  return (
    <Section title="Goals">
      {live.length === 0 && <Empty>Wants nothing just now.</Empty>}
      {live.map((goal, i) => (
        <WhyButton key={i} subject={goal.name} class={`goal ${goal.state}`}>
          <span class="grow">
            <strong>{spoken(goal.name)}</strong> <small>{STATE_WORDS[goal.state]}</small>
            {goal.state !== "waiting" && (
              <Term text={goal.detail.replace(/^(\w+)\((.*)\)$/s, "$1 $2")} />
            )}
          </span>
          <span class="meter" title="Importance">
            <i style={{ width: percent(importance(goal) / greatest) }} />
          </span>
          <span class="figure">
            {importance(goal) < GUIDED ? figure(Math.round(10 * importance(goal)) / 10) : "top"}
          </span>
        </WhyButton>
      ))}
      <div class="idle-goals" hidden={idle.length === 0}>
        <small>Not now:</small>
        {idle.map((goal) => (
          <WhyButton key={goal.name} subject={goal.name} holds={false}>
            {spoken(goal.name)}
          </WhyButton>
        ))}
      </div>
    </Section>
  );
}

/** Of the ended parts of each deed, only the last two are kept. A feeling takes no time to show. */
function rowsOf(deeds: Deed[], now: number, depth = 0): Row[] {
  const ended = deeds.filter(({ state, text }) => state !== "running" && !text.startsWith("feel("));
  const recent = new Set(ended.slice(-2));
  return deeds
    .filter((deed) => deed.state === "running" || recent.has(deed))
    .flatMap(({ id, text, start, end, state, children = [] }) => [
      { key: `#${id}`, subject: `#${id}`, text, depth, start, end: end ?? now, state },
      ...(state === "did" ? [] : rowsOf(children, now, depth + 1)),
    ]);
}

/** The steps that have yet to begin. Their times are estimates, so a late plan's are put back. */
function stepsAhead({ activity, plan, time }: Inspection): Inspection["plan"] {
  const steps = plan.filter(({ text }) => !/^[+-]/.test(text));
  const planned = Math.min(...plan.map(({ start }) => start));
  let next = 0;
  for (const { text, start, state } of activity) {
    if (start < planned || (state !== "running" && state !== "did")) continue;
    next = steps.findIndex((step, i) => i >= next && step.text.includes(text)) + 1 || next;
  }
  const delay = Math.max(0, time - (steps.at(next)?.start ?? time));
  return steps
    .slice(next)
    .map(({ text, start, end }) => ({ text, start: start + delay, end: end + delay }));
}

function Plan({ mind }: { mind: Inspection }) {
  const { activity, goals, time } = mind;
  const done = rowsOf(activity, time).slice(-MOST_DONE_ROWS);
  const goal = goals.find(({ state }) => state === "pursued");
  const ahead = goal ? stepsAhead(mind) : [];
  const planned = ahead.slice(0, MOST_PLANNED_ROWS).map((step, i): Row => ({
    ...step,
    key: `step ${i}`,
    subject: goal?.name ?? step.text,
    depth: 0,
    state: "planned",
  }));
  const rows = [...done, ...planned];
  const from = Math.max(
    time - LONGEST_PAST_SECONDS,
    Math.min(time - 2, ...rows.map(({ start }) => start)),
  );
  const to = Math.max(time + 0.15 * (time - from), ...rows.map(({ end }) => end));
  const share = (moment: number) => Math.max(0, (moment - from) / (to - from));
  return (
    <Section title="Plan">
      {rows.length === 0 && <Empty>Has done nothing yet, and has no plan.</Empty>}
      <div class="schedule" hidden={rows.length === 0} style={{ "--now": percent(share(time)) }}>
        <div class="axis" aria-hidden>
          <span>−{Math.round(time - from)} s</span>
          <span>+{Math.ceil(to - time)} s</span>
        </div>
        {rows.map((row) => (
          <WhyButton
            key={row.key}
            subject={row.subject}
            shownAs={rounded(row.text)}
            class={`deed ${row.state}`}
          >
            <span
              class="grow"
              style={{ "--depth": row.depth }}
              title={`${row.text} (${row.state})`}
            >
              <Term text={row.text} />
            </span>
            <span class="lane">
              <i
                style={{
                  left: percent(share(row.start)),
                  width: percent(share(row.end) - share(row.start)),
                }}
              />
            </span>
          </WhyButton>
        ))}
      </div>
    </Section>
  );
}

export function Intentions({ mind }: { mind: Inspection }) {
  return (
    <>
      <Goals goals={mind.goals} />
      <Plan mind={mind} />
    </>
  );
}
