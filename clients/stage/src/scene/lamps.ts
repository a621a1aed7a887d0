import { Group, PointLight, Vector3, type Object3D } from "three";
import { glowsOf } from "./model";

/** Each light adds to the cost of every pixel. */
const MOST_LAMPS = 4;
const RANGE = 6;
/** For each cubic metre of halo. */
const POWER = 0.85;
/** A smaller glow, in metres across, is an indicator and lights nothing. */
const SMALLEST_LAMP = 0.8;

/** Lets the glowing parts of models light their surroundings, once the day fades. */
export class Lamps {
  readonly root = new Group();
  private readonly lights = Array.from(
    { length: MOST_LAMPS },
    () => new PointLight("white", 0, RANGE, 1.3),
  );

  constructor() {
    this.root.add(...this.lights);
  }

  /** `gloom` runs from 0 by day to 1 in the dark. The lamps nearest to `focus` are lit. */
  update(models: Object3D, focus: Vector3, gloom: number): void {
    const glows = (gloom > 0 ? glowsOf(models) : [])
      .filter((glow) => glow.scale.x >= SMALLEST_LAMP)
      .map((glow) => ({
        color: glow.material.color,
        size: glow.scale.x,
        at: glow.getWorldPosition(new Vector3()),
      }))
      .sort((a, b) => a.at.distanceTo(focus) - b.at.distanceTo(focus));
    // Shaders are compiled for a number of lights, so there are all or none.
    this.root.visible = glows.length > 0;
    this.lights.forEach((light, i) => {
      const glow = glows.at(i);
      light.intensity = glow ? POWER * gloom * glow.size ** 3 : 0;
      if (!glow) return;
      light.color.copy(glow.color);
      light.position.copy(glow.at);
    });
  }
}
