import { Color, Fog } from "three";
import type { View } from "../scene/view";
import { parseColor } from "../state/thing";

const FADE_RATE = 1.5;
const CLEAR_AIR_METRES = 1000;

/** A colour behind the scene, into which far things fade. */
export class Sky {
  private wanted: Color | null = null;
  private metres = CLEAR_AIR_METRES;
  private readonly fog = new Fog(new Color());

  constructor(private readonly view: View) {}

  /** Things are lost from sight `metres` behind what the camera looks at. */
  set(color: string, metres: number): void {
    const { scene } = this.view;
    this.wanted = parseColor(color);
    this.metres = metres > 0 ? metres : CLEAR_AIR_METRES;
    if (this.wanted && !scene.fog) this.fog.color.copy(this.wanted);
    scene.fog = this.wanted && this.fog;
    if (!this.wanted) this.view.element.style.background = "";
  }

  update(elapsed: number): void {
    if (!this.wanted) return;
    const { distance } = this.view.cameras;
    this.fog.color.lerp(this.wanted, 1 - Math.exp(-FADE_RATE * elapsed));
    this.view.element.style.background = this.fog.color.getStyle();
    this.fog.near = Math.max(0, distance - this.metres / 5);
    this.fog.far = distance + this.metres;
  }
}
