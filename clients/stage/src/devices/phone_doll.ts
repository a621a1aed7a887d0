import { signal } from "@preact/signals";
import { repeat } from "../link/repeat";
import type { Stage } from "../state/stage";

/** What a phone has no sensor for, and is told with a thumb. */
export const POSTURES = {
  "Arms up": "1 1 0",
  Point: "0 0.5 0",
  "Cover eyes": "0.7 0.7 1",
};
export type Posture = keyof typeof POSTURES;

const ARMS_DOWN = "0 0 0";
const BATCH_MILLISECONDS = 100;
const MOST_WAITING = 500;
const SILENCE_MILLISECONDS = 3000;

/** Safari asks the person first. */
async function mayFeelMotion(): Promise<boolean> {
  if (!("DeviceMotionEvent" in globalThis)) return false;
  const asking = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  return !asking.requestPermission || (await asking.requestPermission()) === "granted";
}

/** Sends a phone's motion to troupe-doll. The phone is the doll, and its screen the doll's chest. */
export class PhoneDoll {
  readonly on = signal(false);
  readonly posture = signal<Posture | null>(null);

  /** The last word tells this phone's batches from those of another. */
  private readonly header = `troupe-doll 1 ${Math.random().toString(36).slice(2)}`;
  /** Apple's devices report the opposite of the standard's sign. */
  private readonly sign = /iPhone|iPad|Macintosh/.test(navigator.userAgent) ? -1 : 1;
  private waiting: string[] = [];
  private lastFelt = 0;
  private stopSending: (() => void) | null = null;

  constructor(private readonly stage: Stage) {}

  toggle(): void {
    if (this.on.value) this.stop();
    else this.stage.notices.report(this.start());
  }

  private async start(): Promise<void> {
    if (!(await mayFeelMotion())) {
      throw new Error("This page may not use motion sensors. A phone needs the stage over HTTPS.");
    }
    this.on.value = true;
    this.lastFelt = performance.now();
    addEventListener("devicemotion", this.feel);
    this.stopSending = repeat(BATCH_MILLISECONDS, () => {
      const sending = this.sendBatch();
      this.stage.notices.report(sending);
      return sending.catch(() => this.stop());
    });
  }

  private stop(): void {
    removeEventListener("devicemotion", this.feel);
    this.stopSending?.();
    this.waiting = [];
    this.on.value = false;
  }

  private readonly feel = ({
    accelerationIncludingGravity: felt,
    timeStamp,
  }: DeviceMotionEvent) => {
    if (!felt || felt.x === null || felt.y === null || felt.z === null) return;
    const motion = [felt.x, felt.y, felt.z].map((part) => (this.sign * part).toFixed(2)).join(" ");
    const limbs = this.posture.value ? POSTURES[this.posture.value] : ARMS_DOWN;
    this.waiting.push(`${(timeStamp / 1000).toFixed(3)} ${motion} ${limbs}`);
    if (this.waiting.length > MOST_WAITING) this.waiting.shift();
    this.lastFelt = performance.now();
  };

  private async sendBatch(): Promise<void> {
    if (this.waiting.length > 0) {
      await this.stage.link.doll([this.header, ...this.waiting.splice(0)].join("\n"));
    } else if (performance.now() - this.lastFelt > SILENCE_MILLISECONDS) {
      this.lastFelt = Infinity;
      this.stage.notices.post("refusal", "No motion is felt. Is this a phone?");
    }
  }
}
