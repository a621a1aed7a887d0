// Cones of light that things carry. They light what they fall on, and cast shadows.

import {
  AdditiveBlending,
  BufferAttribute,
  Color,
  ConeGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SpotLight,
} from "three";
import type { World } from "../state/world";

const COLOR = "#ffe9b0";
const POWER = 9;
const SHADOW_PIXELS = 512;
/** Each costs a shadow map, and a texture unit in every material. */
const MOST_BEAMS = 4;

/** The lit air: a cone from the origin along +x that fades toward its end. */
function haze(radius: number, length: number): Mesh<ConeGeometry, MeshBasicMaterial> {
  const cone = new ConeGeometry(radius, length, 24, 6, true)
    .rotateZ(Math.PI / 2)
    .translate(length / 2, 0, 0);
  const { position } = cone.attributes;
  const colors = new Float32Array(4 * position.count);
  for (let i = 0; i < position.count; i++)
    colors.set([...new Color(COLOR), 0.5 * (1 - position.getX(i) / length) ** 1.5], 4 * i);
  return new Mesh(
    cone.setAttribute("color", new BufferAttribute(colors, 4)),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      blending: AdditiveBlending,
      depthWrite: false,
    }),
  );
}

class Beam extends Group {
  private readonly light: SpotLight;
  private readonly haze: ReturnType<typeof haze>;

  constructor(
    degrees: number,
    readonly metres: number,
  ) {
    super();
    const halfAngle = MathUtils.degToRad(degrees / 2);
    // Its light dies away before its stated distance, and toward its stated edge.
    this.light = new SpotLight(COLOR, POWER, 1.2 * metres, 1.1 * halfAngle, 0.25, 0);
    this.light.position.set(0, 0, 0);
    this.light.target.position.set(1, 0, 0);
    this.light.castShadow = true;
    this.light.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
    this.light.shadow.normalBias = 0.05;
    this.haze = haze(metres * Math.tan(halfAngle), metres);
    this.add(this.light, this.light.target, this.haze);
  }

  release(): void {
    this.removeFromParent();
    this.light.dispose();
    this.haze.geometry.dispose();
    this.haze.material.dispose();
  }
}

export class Beams {
  readonly root = new Group();
  private readonly byThing = new Map<string, Beam>();

  constructor(private readonly world: World) {
    world.onReset(() => [...this.byThing.keys()].forEach((thing) => this.putOut(thing)));
  }

  /** `degrees` is the whole width of the cone. */
  light(thing: string, degrees: number, metres: number): void {
    this.putOut(thing);
    if (this.byThing.size === MOST_BEAMS) return;
    const beam = new Beam(Math.min(150, degrees), metres);
    this.byThing.set(thing, beam);
    this.root.add(beam);
  }

  putOut(thing: string): void {
    this.byThing.get(thing)?.release();
    this.byThing.delete(thing);
  }

  /** A beam leaves its thing at eye height, and its axis meets the ground at its end. */
  update(): void {
    for (const [name, beam] of this.byThing) {
      const thing = this.world.named(name);
      beam.visible = thing?.known ?? false;
      if (!thing) continue;
      beam.position.copy(thing.position).y += 0.9 * thing.height;
      beam.rotation.set(0, -thing.heading, -Math.atan2(beam.position.y, beam.metres));
    }
  }
}
