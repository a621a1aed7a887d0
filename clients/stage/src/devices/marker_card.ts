import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import type { Devices_Marker } from "protocol/devices";
import { CELLS, type Patterns } from "./patterns";

const CELL_PIXELS = 12;
/** With the white margin. */
const CARD_CELLS = CELLS + 2;

/** A printed marker lying on the stage's ground, with its top toward +x. */
export class MarkerCard {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    width: CARD_CELLS * CELL_PIXELS,
    height: CARD_CELLS * CELL_PIXELS,
  });
  private readonly texture = new CanvasTexture(this.canvas);
  readonly mesh = new Mesh(
    new PlaneGeometry()
      .rotateZ(-Math.PI / 2)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.03, 0),
    new MeshBasicMaterial({ map: this.texture, transparent: true, opacity: 0.8 }),
  );

  constructor(private readonly patterns: Patterns) {
    this.texture.colorSpace = SRGBColorSpace;
    this.mesh.visible = false;
  }

  /** `scale` is the metres of the world to a real metre. */
  async show(marker: Devices_Marker, scale: number): Promise<void> {
    const side = (marker.size * scale * CARD_CELLS) / CELLS;
    this.mesh.scale.set(side, 1, side);
    this.mesh.visible = true;
    // Without the library, a plain square will do to take hold of.
    const outline = await this.patterns.outline(marker.id).catch(() => `M0 0h8v8h-8z`);
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.setTransform(CELL_PIXELS, 0, 0, CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
    pen.fillStyle = "white";
    pen.fillRect(-1, -1, CARD_CELLS, CARD_CELLS);
    pen.fillStyle = "black";
    pen.fill(new Path2D(outline));
    this.texture.needsUpdate = true;
  }
}
