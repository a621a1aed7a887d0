import type { Feelings } from "./feelings";

/**
 * The joints of a figure, in radians, and `lift` in metres. An arm or a leg swings forward as its
 * angle grows, and `Out` raises an arm sideways. `recline` lays the whole body on its back.
 */
export const AT_REST = {
  lift: 0,
  recline: 0,
  spin: 0,
  lean: 0,
  twist: 0,
  sway: 0,
  nod: 0,
  turn: 0,
  tilt: 0,
  leftArm: 0,
  leftOut: 0.14,
  leftElbow: 0.18,
  leftIn: 0,
  rightArm: 0,
  rightOut: 0.14,
  rightElbow: 0.18,
  rightIn: 0,
  leftLeg: 0,
  leftKnee: 0,
  rightLeg: 0,
  rightKnee: 0,
  /** Added to the face: 1 shuts the eyes, or opens the mouth wide. */
  eyesShut: 0,
  mouthOpen: 0,
};

export type Pose = typeof AT_REST;

const JOINTS = Object.keys(AT_REST) as (keyof Pose)[];

/** Standing, breathing, and carrying oneself as one feels. */
export function posture(feelings: Feelings, time: number): Pose {
  const { joy, sadness, anger, fear, surprise, disgust, tiredness, shame } = feelings;
  const slump = Math.min(1, sadness + 0.8 * tiredness + 0.7 * shame);
  const breath = Math.sin(time * (1.8 + 2 * anger + 3 * fear));
  const out =
    AT_REST.leftOut + 0.02 * breath + 0.25 * anger + 0.12 * joy + 0.4 * surprise - 0.07 * slump;
  const elbow = AT_REST.leftElbow + 0.6 * anger + 1.7 * fear + 0.9 * surprise;
  const crouch = 0.35 * fear + 0.1 * slump;
  return {
    ...AT_REST,
    lift: 0.006 * breath - 0.06 * crouch,
    lean: 0.24 * slump + 0.14 * anger - 0.07 * joy - 0.14 * surprise - 0.16 * disgust,
    sway:
      0.02 * Math.sin(time * 0.7) * (1 + 2 * joy + 2 * tiredness) +
      0.02 * fear * Math.sin(time * 30),
    nod: 0.14 * slump - 0.1 * joy - 0.08,
    turn: 0.45 * disgust + 0.3 * shame,
    tilt: 0.14 * feelings.love + 0.1 * tiredness,
    leftArm: 0.2 * slump + 0.4 * fear,
    rightArm: 0.2 * slump + 0.4 * fear,
    leftOut: out,
    rightOut: out,
    leftElbow: elbow,
    rightElbow: elbow,
    leftLeg: crouch,
    rightLeg: crouch,
    leftKnee: 2 * crouch,
    rightKnee: 2 * crouch,
  };
}

/** Adds a stride. `phase` is the place in the cycle, and `pace` is 1 for a brisk walk. */
export function addStride(pose: Pose, phase: number, pace: number, feelings: Feelings): void {
  const vigour =
    Math.min(1.3, pace) *
    (1 +
      0.3 * feelings.joy +
      0.3 * feelings.anger -
      0.4 * Math.max(feelings.sadness, feelings.tiredness));
  const swing = Math.sin(phase) * vigour;
  pose.leftLeg += 0.7 * swing;
  pose.rightLeg -= 0.7 * swing;
  pose.leftKnee += vigour * Math.max(0, Math.cos(phase));
  pose.rightKnee += vigour * Math.max(0, -Math.cos(phase));
  pose.leftArm -= 0.65 * swing;
  pose.rightArm += 0.65 * swing;
  pose.leftElbow += 0.35 * vigour;
  pose.rightElbow += 0.35 * vigour;
  pose.twist += 0.12 * swing;
  pose.lean += 0.07 * pace;
  pose.lift += 0.05 * vigour * (Math.abs(Math.cos(phase)) - 0.6);
}

/** Moves `pose` the given share of the way to `target`. */
export function approach(pose: Pose, target: Pose, share: number): void {
  for (const joint of JOINTS) pose[joint] += (target[joint] - pose[joint]) * share;
}
