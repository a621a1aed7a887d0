// From an agent's gauges, whatever its author called them, to the feelings that a body can show.

export const FEELINGS = [
  "joy",
  "sadness",
  "anger",
  "fear",
  "surprise",
  "disgust",
  "tiredness",
  "shame",
  "love",
] as const;

export type Feeling = (typeof FEELINGS)[number];

/** How strongly each feeling shows, from 0 to 1. */
export type Feelings = Record<Feeling, number>;

const SYNONYMS: Record<Feeling, string> = {
  joy: "joy happiness happy delight cheer pleasure amusement pride relief hope satisfaction gloat gloating happy_for gratitude gratification excitement",
  sadness:
    "sadness sad distress sorrow grief disappointment pity gloom despair loneliness pain fears_confirmed",
  anger: "anger angry rage fury irritation annoyance frustration reproach resentment hate",
  fear: "fear afraid anxiety terror panic worry stress alarm fright",
  surprise: "surprise surprised astonishment shock wonder",
  disgust: "disgust disgusted contempt revulsion dislike",
  tiredness: "tiredness tired fatigue sleepiness exhaustion boredom",
  shame: "shame embarrassment guilt remorse shyness",
  love: "love affection admiration fondness",
};

/** Gauges that are neutral at mid-range: what shows when they are low, and when they are high. */
const TWO_SIDED = new Map<string, [Feeling, Feeling | null]>([
  ["mood", ["sadness", "joy"]],
  ["valence", ["sadness", "joy"]],
  ["comfort", ["sadness", "joy"]],
  ["morale", ["sadness", "joy"]],
  ["energy", ["tiredness", null]],
  ["stamina", ["tiredness", null]],
]);

const BY_NAME = new Map(
  FEELINGS.flatMap((feeling) =>
    SYNONYMS[feeling].split(" ").map((name) => [name, feeling] as const),
  ),
);

/** Needs such as sleep build up all day, and show only once they press. */
const TIREDNESS_SHOWS_FROM = 0.45;

export function calm(): Feelings {
  return Object.fromEntries(FEELINGS.map((feeling) => [feeling, 0])) as Feelings;
}

/** `gauges` gives each gauge's share of its range. Unknown names show nothing. */
export function feelingsOf(gauges: Record<string, number>): Feelings {
  const feelings = calm();
  const raise = (feeling: Feeling | null | undefined, strength: number) => {
    if (feeling) feelings[feeling] = Math.max(feelings[feeling], Math.min(1, strength));
  };
  for (const [gauge, share] of Object.entries(gauges)) {
    const name = gauge.toLowerCase().replace(/\(.*/, "");
    const sides = TWO_SIDED.get(name);
    const feeling = BY_NAME.get(name);
    if (sides) raise(sides[share < 0.5 ? 0 : 1], Math.abs(share - 0.5) * 2.4);
    else if (feeling === "tiredness")
      raise(feeling, (share - TIREDNESS_SHOWS_FROM) / (1 - TIREDNESS_SHOWS_FROM));
    else raise(feeling, share * 1.3);
  }
  return feelings;
}

/** The feeling that an onlooker would name, if any is strong enough to notice. */
export function strongest(feelings: Feelings): Feeling | null {
  const first = FEELINGS.reduce((best, next) => (feelings[next] > feelings[best] ? next : best));
  return feelings[first] >= 0.3 ? first : null;
}
