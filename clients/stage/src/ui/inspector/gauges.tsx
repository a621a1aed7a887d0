import { useSignal } from "@preact/signals";
import type { Gauge, Inspection } from "../../state/mind";
import { atom, spoken } from "../../state/terms";
import { TRACE_SECONDS } from "../../state/traces";
import { useStage } from "../context";
import { figure } from "../format";
import { Empty, Section } from "../parts";
import { WhyButton } from "./why_button";

const KINDS = [
  ["emotion", "Emotions"],
  ["drive", "Drives"],
  ["attribute", "Attributes"],
] as const;

function GaugePlot({ gauge, time }: { gauge: Gauge; time: number }) {
  const { traces, mind, run, selected } = useStage();
  const { name, level, min, max } = gauge;
  const agent = mind.value.agent;
  /** Where the person holds the slider, which the mind must not pull away. */
  const held = useSignal<number | null>(null);
  const past = traces.record(agent, name, { time, level }).filter((sample) => sample.time < time);
  const span = Math.max(5, Math.min(TRACE_SECONDS, time - (past.at(0)?.time ?? time)));
  const points = [...past, { time, level }].map((sample) => [
    100 - (100 * (time - sample.time)) / span,
    95 - (90 * (sample.level - min)) / (max - min || 1),
  ]);
  const line = points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  const set = (wanted: number) => {
    // A gauge for one acquaintance is a term already, such as trust(ann).
    run.command(
      `set(${atom(agent)}, ${name.endsWith(")") ? name : atom(name)}, ${wanted.toFixed(4)})`,
    );
    held.value = null;
  };
  return (
    <div class={`gauge ${gauge.kind}`}>
      <WhyButton subject={name}>
        <span class="grow">{spoken(name)}</span>
        <strong class="figure">{figure(Math.round(100 * (held.value ?? level)) / 100)}</strong>
      </WhyButton>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${name} over the last ${Math.round(span)} seconds`}
      >
        <line x2={100} y1={points[points.length - 1][1]} y2={points[points.length - 1][1]} />
        <polygon points={`${points[0][0]},100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      {run.steerable && selected.value?.grants("influence") && (
        <input
          type="range"
          aria-label={`Set ${name}`}
          min={min}
          max={max}
          step={(max - min) / 100}
          value={held.value ?? level}
          onInput={(event) => (held.value = event.currentTarget.valueAsNumber)}
          onChange={(event) => set(event.currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}

export function Gauges({ mind: { gauges, time } }: { mind: Inspection }) {
  if (gauges.length === 0) return <Empty>Has no emotions, drives or attributes.</Empty>;
  return (
    <>
      {KINDS.filter(([kind]) => gauges.some((gauge) => gauge.kind === kind)).map(
        ([kind, title]) => (
          <Section key={kind} title={title}>
            <div class="gauges">
              {gauges
                .filter((gauge) => gauge.kind === kind)
                .map((gauge) => (
                  <GaugePlot key={gauge.name} gauge={gauge} time={time} />
                ))}
            </div>
          </Section>
        ),
      )}
    </>
  );
}
