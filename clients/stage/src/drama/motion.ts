// Movement that is only in the picture: parts of models that never rest, and swimmers' attitude.

import { Euler, Matrix4, Quaternion, Vector3, type Object3D } from "three";
import type { View } from "../scene/view";
import { shortestTurn, type Thing } from "../state/thing";

/** By the start of a node's name: how it has moved in its own frame after `t` seconds. */
const MOVES: Record<string, (out: Matrix4, t: number) => Matrix4> = {
  Sway: (out, t) => out.makeRotationZ(0.11 * Math.sin(1.1 * t)),
  Flap: (out, t) => out.makeRotationZ(0.26 * Math.sin(6 * t)),
  Spin: (out, t) => out.makeRotationY(0.4 * t),
  Rise: (out, t) => out.makeTranslation(0, (0.6 * t) % 1, 0),
};
const MOVING = new RegExp(`^(${Object.keys(MOVES).join("|")})`);
const TURN_RATE = 5;

interface Attitude {
  last: Vector3;
  heading: number;
  pitch: number;
}

export class Motion {
  private clock = 0;
  private readonly atRest = new WeakMap<Object3D, Matrix4>();
  private readonly moving = new WeakMap<Object3D, Object3D[]>();
  private readonly swimmers = new WeakMap<Thing, Attitude>();
  private readonly move = new Matrix4();

  constructor(private readonly view: View) {}

  update(elapsed: number): void {
    this.clock += elapsed;
    for (const [thing, model] of this.view.props.copies()) {
      this.partsThatMove(model).forEach((node, i) => {
        const rest = this.atRest.get(node) ?? node.matrix.clone();
        this.atRest.set(node, rest);
        const kind = MOVING.exec(node.name)?.[1] ?? "Sway";
        // No two things move in step.
        const time = this.clock + 1.7 * thing.appearance.id + 0.9 * i;
        node.matrix.multiplyMatrices(rest, MOVES[kind](this.move, time));
      });
      if (thing.activity?.primitive === "swim_to" || this.swimmers.has(thing))
        this.steer(thing, model, elapsed);
    }
  }

  private partsThatMove(model: Object3D): Object3D[] {
    let parts = this.moving.get(model);
    if (!parts) {
      const found: Object3D[] = (parts = []);
      model.traverse((node) => MOVING.test(node.name) && found.push(node));
      this.moving.set(model, parts);
    }
    return parts;
  }

  /** A swimmer points where it is going, and banks into its turns. */
  private steer(thing: Thing, model: Object3D, elapsed: number): void {
    const { position, heading } = thing;
    const attitude = this.swimmers.get(thing) ?? { last: position.clone(), heading, pitch: 0 };
    this.swimmers.set(thing, attitude);
    const way = position.clone().sub(attitude.last);
    const share = 1 - Math.exp(-TURN_RATE * elapsed);
    const turn = shortestTurn(attitude.heading, heading);
    attitude.last.copy(position);
    attitude.heading += turn * share;
    attitude.pitch += (Math.atan2(way.y, Math.hypot(way.x, way.z)) - attitude.pitch) * share;
    const angles = new Euler(0.6 * Math.sin(turn), -attitude.heading, attitude.pitch, "YZX");
    model.matrix.compose(position, new Quaternion().setFromEuler(angles), thing.scale);
  }
}
