import type { Inspection } from "./mind";
import type { World } from "./world";

export interface Sample {
  time: number;
  level: number;
}

/** How much of the past a plot shows, in simulated seconds. */
export const TRACE_SECONDS = 60;
const SAMPLE_SECONDS = 0.25;
/** In a world no larger, every emotion is traced all along, so that a plot has a past when it opens. */
const SMALL_WORLD = 300;

/** The recent levels of gauges. */
export class Traces {
  private readonly traces = new Map<string, Sample[]>();

  constructor(world: World) {
    world.time.subscribe((time) => {
      if (world.things.size > SMALL_WORLD) return;
      for (const { name, activity } of world.things.values()) {
        for (const { gauge, level } of activity?.feelings ?? [])
          this.record(name, gauge, { time, level });
      }
    });
  }

  recordAll(agent: string, { gauges, time }: Inspection): void {
    for (const { name, level } of gauges) this.record(agent, name, { time, level });
  }

  /** Adds a sample, and returns the trace. Going back in a recording forgets what came later. */
  record(agent: string, gauge: string, sample: Sample): Sample[] {
    const key = `${agent} ${gauge}`;
    const trace = this.traces.get(key) ?? [];
    this.traces.set(key, trace);
    // Samples from the inspector arrive a little after those from the scene.
    while (trace.length > 0 && trace[trace.length - 1].time > sample.time + 2) trace.pop();
    while (trace.length > 0 && trace[0].time < sample.time - TRACE_SECONDS) trace.shift();
    if (sample.time - (trace.at(-1)?.time ?? -Infinity) >= SAMPLE_SECONDS) trace.push(sample);
    return trace;
  }
}
