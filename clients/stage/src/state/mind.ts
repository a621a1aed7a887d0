// Looking into one mind. The shapes are those of `Answer.json` in the protocol.

import { signal } from "@preact/signals";
import { Question_Kind, type Answer } from "protocol/world";
import { Refusal, type Link } from "../link/link";
import { repeat } from "../link/repeat";

export interface Gauge {
  name: string;
  kind: "emotion" | "drive" | "attribute";
  level: number;
  min: number;
  max: number;
}

export interface Goal {
  name: string;
  importance: number | null;
  state: "pursued" | "waiting" | "aside" | "idle";
  detail: string;
}

export interface Deed {
  id: number | string;
  text: string;
  start: number;
  end: number | null;
  state: "running" | "did" | "failed" | "stopped";
  children?: Deed[];
}

export interface Concept {
  kind: "is_a" | "has";
  from: string;
  to: string;
  grade: number;
}

export interface Inspection {
  time: number;
  beliefs: string[];
  memories: { thing: string; x: number; y: number; z: number }[];
  gauges: Gauge[];
  goals: Goal[];
  plan: { text: string; start: number; end: number }[];
  activity: Deed[];
  episodes: { context: string; time: number; facts: string[] }[];
  ontology: Concept[];
  history: { id: number | string; time: number; text: string }[];
}

export interface Reason {
  text: string;
  time: number | null;
  where: string;
  because: Reason[];
}

/** The answer to the last question that the person asked. */
export type Finding = { question: string } & (
  | { kind: "why"; reason: Reason }
  | { kind: "solutions"; solutions: Record<string, string>[]; more: boolean }
  | { kind: "lines"; lines: string[] }
  | { kind: "error"; error: string }
);

const EMPTY: Inspection = {
  time: 0,
  beliefs: [],
  memories: [],
  gauges: [],
  goals: [],
  plan: [],
  activity: [],
  episodes: [],
  ontology: [],
  history: [],
};
const INSPECT_MILLISECONDS = 400;

/** The mind of the agent called `agent`, or with no name the world's facts. */
export class Mind {
  readonly inspection = signal<Inspection | null>(null);
  /** Why there is nothing to inspect, as for a body without a mind. */
  readonly trouble = signal("");
  readonly finding = signal<Finding | null>(null);

  constructor(
    private readonly link: Link,
    readonly agent: string,
  ) {}

  /** Keeps `inspection` current until the returned function is called. */
  follow(): () => void {
    return repeat(INSPECT_MILLISECONDS, async () => {
      try {
        this.inspection.value = await this.inspect();
        this.trouble.value = "";
      } catch (error) {
        if (error instanceof Refusal) this.trouble.value = error.message;
      }
    });
  }

  async inspect(): Promise<Inspection> {
    const { json } = await this.put(Question_Kind.INSPECT, "");
    return { ...EMPTY, ...(JSON.parse(json) as Partial<Inspection>) };
  }

  /** `subject` is a fact, an action, a goal's name, or `#` and the id of a note. */
  why(subject: string, question: string): void {
    void this.find(question, Question_Kind.WHY, subject, (json) => ({
      kind: "why",
      reason: JSON.parse(json) as Reason,
    }));
  }

  ask(condition: string): void {
    void this.find(condition, Question_Kind.ASK, condition, (json) => ({
      kind: "solutions",
      ...(JSON.parse(json) as { solutions: []; more: boolean }),
    }));
  }

  private async find(
    question: string,
    kind: Question_Kind,
    text: string,
    read: (json: string) => object,
  ): Promise<void> {
    try {
      const { json, lines } = await this.put(kind, text);
      this.finding.value = {
        question,
        ...(json ? read(json) : { kind: "lines", lines }),
      } as Finding;
    } catch (error) {
      this.finding.value = { question, kind: "error", error: (error as Error).message };
    }
  }

  private async put(kind: Question_Kind, text: string): Promise<Answer> {
    const { answer } = await this.link.call({ ask: { agent: this.agent, kind, text } });
    if (!answer || answer.error) throw new Refusal(answer?.error ?? "no answer");
    return answer;
  }
}
