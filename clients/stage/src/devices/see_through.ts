import { signal } from "@preact/signals";
import { MathUtils, Matrix4, Vector3, type PerspectiveCamera } from "three";
import { repeat } from "../link/repeat";
import type { View } from "../scene/view";
import type { Stage } from "../state/stage";

const HEADER = "troupe-camera 1 ";
const LONGEST_HEADER = 400;
const FRAME_MILLISECONDS = 1000 / 30;

/** A frame of the real camera, and where in the world that camera stood. */
interface Picture {
  image: ImageBitmap;
  /** In pixels. */
  focalLength: number;
  eye: Vector3;
  ahead: Vector3;
  down: Vector3;
}

async function readPicture(bytes: Blob): Promise<Picture> {
  const [header] = (await bytes.slice(0, LONGEST_HEADER).text()).split("\n");
  if (!header.startsWith(HEADER)) throw new Error("troupe-markers is of another version.");
  const [focalLength, ...parts] = header.slice(HEADER.length).split(" ").map(Number);
  const [eye, ahead, down] = [0, 3, 6].map((start) => new Vector3().fromArray(parts, start));
  const image = await createImageBitmap(bytes.slice(header.length + 1));
  return { image, focalLength, eye, ahead, down };
}

/** Shows the world on top of the picture of troupe-markers, as its camera would see it. */
export class SeeThrough {
  readonly on = signal(false);

  private readonly canvas = document.createElement("canvas");
  private stopAsking: (() => void) | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly view: View,
  ) {}

  toggle(): void {
    if (this.on.value) return this.stop();
    this.on.value = true;
    this.stopAsking = repeat(FRAME_MILLISECONDS, (stopped) => {
      const showing = this.showNext(stopped);
      this.stage.notices.report(showing);
      return showing.catch(() => this.stop());
    });
  }

  private stop(): void {
    this.stopAsking?.();
    this.on.value = false;
    this.view.cameras.lens = null;
    this.view.setBackground(null);
    this.view.reframe();
  }

  private async showNext(stopped: AbortSignal): Promise<void> {
    const { image, focalLength, eye, ahead, down } = await readPicture(
      await this.stage.link.camera(),
    );
    const { width, height } = image;
    if (stopped.aborted) return image.close();
    Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d")?.drawImage(image, 0, 0);
    image.close();
    if (!this.view.cameras.lens) this.view.setBackground(this.canvas);

    const turn = new Matrix4().lookAt(new Vector3(), ahead, down.negate());
    this.view.cameras.lens = (camera: PerspectiveCamera) => {
      // The picture fills the view, so a wider view crops its top and bottom.
      const rowsShown = Math.min(height, width / camera.aspect);
      camera.fov = MathUtils.radToDeg(2 * Math.atan(rowsShown / 2 / focalLength));
      camera.position.copy(eye);
      camera.quaternion.setFromRotationMatrix(turn);
    };
  }
}
