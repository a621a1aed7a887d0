import { Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { Occurrence_Kind, type Occurrence } from "protocol/scene";

const MOST_RINGS = 24;
const RIPPLE_SECONDS = 1.3;
/** Speech has its bubble, so its ring only hints at the range. */
const SPEECH_RADIUS = 1.8;

/** Rings that spread over the ground for as long as a sound lives. */
export class Ripples {
  readonly root = new Group();
  private readonly geometry = new RingGeometry(0.96, 1, 64).rotateX(-Math.PI / 2);
  private readonly rings = Array.from(
    { length: MOST_RINGS },
    () => new Mesh(this.geometry, new MeshBasicMaterial({ transparent: true, depthWrite: false })),
  );
  private clock = 0;

  constructor() {
    this.root.add(...this.rings);
  }

  update(elapsed: number, current: Occurrence[]): void {
    this.clock += elapsed;
    const sounds = current.filter(
      ({ kind }) => kind === Occurrence_Kind.SOUND || kind === Occurrence_Kind.SPEECH,
    );
    this.rings.forEach((ring, i) => {
      const sound = sounds.at(Math.floor(i / 2));
      ring.visible = sound?.at !== undefined;
      if (!sound?.at) return;
      const spread = (this.clock / RIPPLE_SECONDS + i / 2) % 1;
      const range =
        sound.kind === Occurrence_Kind.SPEECH ? Math.min(SPEECH_RADIUS, sound.range) : sound.range;
      ring.position.set(sound.at.x, 0.09, sound.at.z);
      ring.scale.setScalar(0.2 + spread * range);
      ring.material.opacity = 0.7 * (1 - spread) ** 2;
    });
  }
}
