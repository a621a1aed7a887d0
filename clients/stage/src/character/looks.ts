// What a character or a plain item looks like when its author did not say. It follows from the
// name alone, so that every page and every run shows the same.

const CLOTHES = [
  "#e8604c",
  "#3d8fd1",
  "#f2b138",
  "#3aa68b",
  "#9a6fd0",
  "#ec7fa9",
  "#5fb7c9",
  "#86b04a",
];
const SKINS = ["#f9d5b8", "#f0c09a", "#dfa878", "#c58c5c", "#a8714a", "#f6ccb0"];
const HAIRS = ["#3a2a22", "#6b4126", "#c98a3c", "#22222c", "#a8482a", "#54382c"];
const TROUSERS = ["#34405a", "#4b4658", "#5a4a3f", "#2f4b52"];
const HAIRCUTS = ["short", "bun", "curly", "bob", "quiff", "bunches"] as const;

export interface Looks {
  clothes: string;
  skin: string;
  hair: string;
  trousers: string;
  haircut: (typeof HAIRCUTS)[number];
}

/** FNV-1a with a final mix, so that names that differ in one digit look unalike. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8;
}

export function pick<T>(choices: readonly T[], seed: string): T {
  return choices[hashOf(seed) % choices.length];
}

export function looksOf(name: string, color: string): Looks {
  return {
    clothes: color || pick(CLOTHES, name),
    skin: pick(SKINS, `${name} skin`),
    hair: pick(HAIRS, `${name} hair`),
    trousers: pick(TROUSERS, `${name} trousers`),
    haircut: pick(HAIRCUTS, `${name} haircut`),
  };
}
