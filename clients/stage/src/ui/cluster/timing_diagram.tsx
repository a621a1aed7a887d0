// When each component of a node was active, tick by tick, and where a tick's time goes.

import type { LapTiming, StageLoad } from "protocol/control";
import { Lap_Stage } from "protocol/mind";
import { duration } from "../format";
import { Empty } from "../parts";

const COMPONENTS = [
  [Lap_Stage.REACT, "Reactions", "#e8604c"],
  [Lap_Stage.FEEL, "Emotion", "#ec7fa9"],
  [Lap_Stage.BELIEVE, "Knowledge base", "#5fb7c9"],
  [Lap_Stage.REASON, "Reasoning", "#a98be8"],
  [Lap_Stage.PLAN, "Planner-scheduler", "#ffc24b"],
  [Lap_Stage.ACT, "Reactive planner", "#5fd0a0"],
] as const;

const COLUMNS = 100;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b).at(values.length / 2) ?? 0;
}

/** A bar for each tick with a value above 0. `least` is the height of the lowest, out of 100. */
function Bars({
  values,
  color,
  least,
  label,
}: {
  values: number[];
  color: string;
  least: number;
  label: string;
}) {
  const greatest = Math.max(...values);
  const bars = values.map((value, i) =>
    value > 0 ? `M${i},100 v${-least - ((100 - least) * value) / greatest} h0.7 V100z` : "",
  );
  return (
    <svg
      viewBox={`0 0 ${values.length} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <path d={bars.join("")} fill={color} />
    </svg>
  );
}

export function TimingDiagram({ laps: all }: { laps: LapTiming[] }) {
  const laps = all.slice(-COLUMNS);
  if (laps.length === 0) return <Empty>No ticks yet.</Empty>;
  const times = laps.map((lap) => Number(lap.nanoseconds));
  const loads = (stage: Lap_Stage, part: keyof StageLoad) =>
    laps.map((lap) => Number(lap.stages.find((load) => load.stage === stage)?.[part] ?? 0));
  return (
    <div class="timing">
      <small>Component</small>
      <small class="ends">
        <span>Activations, from tick {laps[0].tick}</span>
        <span>to {laps[laps.length - 1].tick}</span>
      </small>
      <small>Median</small>
      {COMPONENTS.map(([stage, name, color]) => (
        <div key={stage} class="track">
          <span>{name}</span>
          <Bars
            values={loads(stage, "activations")}
            color={color}
            least={35}
            label={`When ${name} was active`}
          />
          <span>{duration(median(loads(stage, "nanoseconds")) / 1e9)}</span>
        </div>
      ))}
      <div class="track">
        <span title={`The longest took ${duration(Math.max(...times) / 1e9)}`}>Tick time</span>
        <Bars values={times} color="#7c86a2" least={2} label="How long each tick took" />
        <span>{duration(median(times) / 1e9)}</span>
      </div>
    </div>
  );
}
