import { signal } from "@preact/signals";
import { Occurrence_Kind, type Occurrence } from "protocol/scene";
import type { World } from "./world";

const MOST_AT_ONCE = 12;
const TRANSCRIPT_LINES = 4;

/** Speech, sounds and messages: those to show now, each for long enough to read, and the last few. */
export class Chatter {
  readonly transcript = signal<Occurrence[]>([]);
  private showing: Occurrence[] = [];

  constructor(private readonly world: World) {
    world.onReset(() => (this.transcript.value = this.showing = []));
    world.onOccurrence((occurrence) => {
      if (occurrence.kind !== Occurrence_Kind.CUE) this.hear(occurrence);
    });
  }

  current(): Occurrence[] {
    const now = this.world.time.peek();
    this.showing = this.showing.filter(
      ({ time, lifetime, text }) =>
        now >= time && now < time + Math.max(lifetime, 1.4 + text.length / 20),
    );
    return this.showing;
  }

  private hear(occurrence: Occurrence): void {
    const { source } = occurrence;
    this.transcript.value = [...this.transcript.peek(), occurrence].slice(-TRANSCRIPT_LINES);
    this.showing = [...this.showing.filter((other) => other.source !== source), occurrence].slice(
      -MOST_AT_ONCE,
    );
  }
}
