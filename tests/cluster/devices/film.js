// Renders what a pinhole camera sees of printed markers that lie on a wooden table.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { noise, program } from "./runs.js";

const [WIDTH, HEIGHT, FRAMES_A_SECOND, FIELD_OF_VIEW] = [640, 480, 30, 60];
const FOCAL_LENGTH = WIDTH / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
/** Of the black square, in metres of the world: 60 mm at a scale of 25. */
const SIDE = 1.5;
const [INK, PAPER] = [35, 225];
const SUBPIXELS = [-0.25, 0.25].flatMap((x) => [-0.25, 0.25].map((y) => [x, y]));

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => a.map((part, i) => part - b[i]);
const unit = (a) => a.map((part) => part / Math.hypot(...a));
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

function cameraAt(eye, target) {
  const ahead = unit(minus(target, eye));
  const right = unit(cross(ahead, [0, 1, 0]));
  const down = cross(ahead, right);
  return {
    pixelOf(x, z) {
      const way = minus([x, 0, z], eye);
      const zoom = FOCAL_LENGTH / dot(way, ahead);
      return [WIDTH / 2 + zoom * dot(way, right), HEIGHT / 2 + zoom * dot(way, down)];
    },
    groundAt(column, row) {
      const [u, v] = [column + 0.5 - WIDTH / 2, row + 0.5 - HEIGHT / 2];
      const along = (i) => FOCAL_LENGTH * ahead[i] + u * right[i] + v * down[i];
      const reach = -eye[1] / along(1);
      return [eye[0] + reach * along(0), eye[2] + reach * along(2)];
    },
  };
}

function table(camera) {
  return Uint8Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
    const [x, z] = camera.groundAt(pixel % WIDTH, Math.floor(pixel / WIDTH));
    const plank = Math.floor(z / 3);
    const grain = Math.sin(14 * z + 2 * Math.sin(0.4 * x + plank));
    return z - 3 * plank < 0.08 ? 90 : 140 + 5 * grain + 9 * Math.sin(5 * plank);
  });
}

function drawMarker(picture, camera, pattern, { x, z, heading }) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((heading * Math.PI) / 180));
  const shadeAt = (column, row) => {
    const [groundX, groundZ] = camera.groundAt(column, row);
    const across = Math.floor(4 + (8 * ((groundZ - z) * cos - (groundX - x) * sin)) / SIDE);
    const down = Math.floor(4 - (8 * ((groundX - x) * cos + (groundZ - z) * sin)) / SIDE);
    const [least, most] = [Math.min(across, down), Math.max(across, down)];
    if (least < -1 || most > 8) return null;
    return least >= 0 && most < 8 && pattern[8 * down + across] === "1" ? INK : PAPER;
  };
  const corners = [-SIDE, SIDE].flatMap((dx) =>
    [-SIDE, SIDE].map((dz) => camera.pixelOf(x + dx, z + dz)),
  );
  const span = (axis, size) => {
    const parts = corners.map((corner) => Math.round(corner[axis]));
    return [Math.max(0, Math.min(...parts)), Math.min(size, Math.max(...parts))];
  };
  const [[left, right], [top, bottom]] = [span(0, WIDTH), span(1, HEIGHT)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const pixel = row * WIDTH + column;
      let sum = 0;
      for (const [dx, dy] of SUBPIXELS) sum += shadeAt(column + dx, row + dy) ?? picture[pixel];
      picture[pixel] = sum / SUBPIXELS.length;
    }
  }
}

/**
 * The bytes of a Y4M video, with a sensor's noise. `markersAt(time)` lists what is on the table, as
 * `{ id, x, z, heading }` in the world's terms. The camera is by default where the bundled
 * scenarios take it to be.
 */
export function film(seconds, markersAt, { eye = [0, 14, 12], target = [0, 0, 0.5] } = {}) {
  const [, ...patterns] = String(execFileSync(`${program}-markers`, ["--patterns"])).split("\n");
  const camera = cameraAt(eye, target);
  const wood = table(camera);
  const random = noise(1);
  const speckle = Int8Array.from({ length: 2 * wood.length }, () => 5 * random());
  const brown = [108, 146].map((level) => Buffer.alloc(wood.length / 4, level));
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 C420jpeg\n`)];
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
    const picture = wood.slice();
    for (const marker of markersAt(frame / FRAMES_A_SECOND))
      drawMarker(picture, camera, patterns[marker.id], marker);
    const shift = Math.floor(Math.abs(random()) * (wood.length - 1));
    for (let pixel = 0; pixel < picture.length; pixel++) picture[pixel] += speckle[pixel + shift];
    parts.push(Buffer.from("FRAME\n"), picture, ...brown);
  }
  return Buffer.concat(parts);
}
