// What the sensors of a doll would read. Each gesture maps the time since it began, and a vigour
// from 0.8 to 1.2, to whatever differs from a doll that is upright and still.
import { noise } from "./runs.js";

const GRAVITY = 9.8;
const SAMPLES_A_SECOND = 50;
const swing = (time, hertz) => Math.sin(2 * Math.PI * hertz * time);
const ramp = (time, seconds) => Math.max(0, Math.min(1, time / seconds));

export const EMOTIONS = {
  happiness: (t, vigour) => ({ y: 8 * vigour * swing(t, 2.5 * vigour) }),
  sadness: (t, vigour) => ({ lean: 50 * vigour * ramp(t, 0.5) }),
  fear: (t) => ({ left: 0.7, right: 0.7, eyes: Number(t > 0.2) }),
  anger: (t, vigour) => ({ x: 13 * vigour * swing(t, 4 * vigour), left: 1, right: 1 }),
  gloat: (t, vigour) => ({ y: 8 * vigour * swing(t, 2.5 * vigour), right: 0.5 }),
  surprise: (t, vigour) => ({
    z: t < 0.3 ? -14 * vigour * swing(t, 1 / 0.3) : 0,
    lean: -30 * vigour * ramp(t, 0.3),
  }),
};

export const NO_EMOTIONS = {
  resting: () => ({}),
  carried: (t) => ({ y: 1.5 * swing(t, 1.8), x: swing(t, 0.9) }),
  "shaken with its arms down": (t) => ({ x: 13 * swing(t, 4) }),
  "laid on its back": (t) => ({ lean: -90 * ramp(t, 1.5) }),
};

/** Rows of time, x, y, z, left arm, right arm and eyes: 1.2 s at rest, and then the gesture for 1.8 s. */
export function performed(gesture, vigour = 1, start = 0) {
  const tremor = noise(start + 1);
  return Array.from({ length: 3 * SAMPLES_A_SECOND }, (_, sample) => {
    const time = sample / SAMPLES_A_SECOND;
    const {
      x = 0,
      y = 0,
      z = 0,
      lean = 0,
      left = 0,
      right = 0,
      eyes = 0,
    } = time < 1.2 ? {} : gesture(time - 1.2, vigour);
    const angle = (lean * Math.PI) / 180;
    const felt = [x, y + GRAVITY * Math.cos(angle), z - GRAVITY * Math.sin(angle)];
    return [start + time, ...felt.map((part) => part + 0.6 * tremor()), left, right, eyes];
  });
}
