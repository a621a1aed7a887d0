import { signal } from "@preact/signals";
import { MathUtils } from "three";
import { Occurrence_Kind, type Occurrence } from "protocol/scene";
import { spoken } from "../state/terms";
import type { World } from "../state/world";

/** A whole scene brings the recent past too, which has been heard. */
const FRESH_SECONDS = 1;
const MOST_WAITING = 3;

/** Stands in for troupe-voice with the browser's own speech, inflected in the same way. */
export class BrowserVoice {
  readonly available = "speechSynthesis" in globalThis;
  readonly on = signal(false);
  private waiting = 0;

  constructor(private readonly world: World) {
    world.onOccurrence((occurrence) => {
      const fresh = world.time.peek() - occurrence.time < FRESH_SECONDS;
      if (this.on.peek() && fresh && occurrence.kind === Occurrence_Kind.SPEECH)
        this.speak(occurrence);
    });
  }

  toggle(): void {
    this.on.value = !this.on.value;
    speechSynthesis.cancel();
  }

  private speak({ source, text, term }: Occurrence): void {
    const voices = this.world.backdrop.peek()?.devices?.voices ?? [];
    const voice = voices.find(({ agent }) => agent === source || agent === "");
    if (!voice || this.waiting > MOST_WAITING) return;
    const feelings = this.world.named(source)?.activity?.feelings ?? [];
    const shares = new Map(feelings.map(({ gauge, share }) => [gauge, share]));
    const factor = (part: "pitch" | "rate" | "volume", least: number, most: number) => {
      const felt = voice.inflections.reduce(
        (sum, each) => sum + each[part] * (shares.get(each.gauge) ?? 0),
        1,
      );
      return voice[part] * MathUtils.clamp(felt, least, most);
    };
    // Some engines take a text that begins with a tag for SSML.
    const words = (text === term ? spoken(text) : text).replace(/[<>]/g, " ");
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = voice.speaker.split("+")[0];
    utterance.pitch = Math.min(2, factor("pitch", 0.6, 1.7));
    utterance.rate = factor("rate", 0.55, 1.6);
    utterance.volume = Math.min(1, 0.6 * factor("volume", 0.3, 1.8));
    utterance.onend = utterance.onerror = () => this.waiting--;
    this.waiting++;
    speechSynthesis.speak(utterance);
  }
}
