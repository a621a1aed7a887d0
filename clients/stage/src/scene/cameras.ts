import { Box3, MOUSE, PerspectiveCamera, Spherical, TOUCH, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { shortestTurn, type Thing } from "../state/thing";

export const CAMERA_MODES = ["orbit", "top", "follow", "eyes"] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];

const LENS_DEGREES = 32;
const SHOT_ASPECT = 1.5;
const ROOM_FOR_PANELS = 0.12;
const EYE_DEGREES = 70;
const FROM_CORNER = new Vector3(0.36, 0.86, 1).normalize();
const FROM_NEARBY = new Vector3(0.36, 0.6, 1).normalize();
const FROM_ABOVE = new Vector3(0, 1, 0.03).normalize();

interface Shot {
  eye: Vector3;
  target: Vector3;
}

/** One camera, and the ways to move it. */
export class Cameras {
  readonly camera = new PerspectiveCamera(LENS_DEGREES);
  readonly controls: OrbitControls;
  /** Whether the person has moved the camera since it last framed the scene. */
  handled = false;

  /** The scenario's own choice of shot, which orbiting starts from. */
  shot: Shot | null = null;

  /** Puts the camera where a real one is. While it is set, no mode moves the camera. */
  lens: ((camera: PerspectiveCamera) => void) | null = null;

  private mode: CameraMode = "orbit";
  private flight: Shot | null = null;
  private gaze = 0;

  constructor(surface: HTMLElement) {
    this.controls = new OrbitControls(this.camera, surface);
    this.controls.maxPolarAngle = 0.485 * Math.PI;
    this.controls.minDistance = 1.5;
    this.controls.screenSpacePanning = false;
    const grab = () => {
      this.flight = null;
      this.handled = true;
    };
    surface.addEventListener("wheel", grab, { passive: true });
    surface.addEventListener("pointermove", (event) => event.buttons > 0 && grab());
  }

  get distance(): number {
    return this.camera.position.distanceTo(this.controls.target);
  }

  /** The heading, in radians, that is up the screen. */
  get forward(): number {
    const way = this.camera
      .getWorldDirection(new Vector3())
      .add(new Vector3(0, 1, 0).applyQuaternion(this.camera.quaternion));
    return Math.atan2(way.z, way.x);
  }

  /** `scene` holds all that is worth seeing, and `subject` is whom to follow or look out of. */
  setMode(mode: CameraMode, scene: Box3, subject: Thing | null): void {
    this.mode = mode;
    this.handled = false;
    // Leaving a body's eyes, the camera must not fly out through its head and the walls.
    const leavesBody = !this.controls.enabled;
    this.camera.fov = mode === "eyes" ? EYE_DEGREES : LENS_DEGREES;
    this.controls.enabled = mode !== "eyes";
    this.controls.enableRotate = mode !== "top";
    this.controls.enablePan = mode !== "follow";
    this.controls.mouseButtons.LEFT = mode === "top" ? MOUSE.PAN : MOUSE.ROTATE;
    this.controls.touches.ONE = mode === "top" ? TOUCH.PAN : TOUCH.ROTATE;
    this.gaze = subject?.heading ?? 0;
    if (mode === "follow" && subject) {
      const reach = Math.max(1, subject.height) * 1.35;
      this.flight = this.framing(
        new Box3().setFromCenterAndSize(subject.position, new Vector3(2 * reach, reach, 2 * reach)),
        FROM_NEARBY,
      );
    } else if (mode === "orbit" && this.shot) {
      this.flight = this.fitted(this.shot);
    } else {
      this.flight = this.framing(scene, mode === "top" ? FROM_ABOVE : FROM_CORNER);
      if (mode === "top") this.flight.eye.lerp(this.flight.target, -ROOM_FOR_PANELS);
    }
    if (leavesBody) this.cut();
  }

  /** Makes this the scenario's shot, and sets off for it. It may be called in every frame. */
  track(shot: Shot): void {
    this.shot = shot;
    this.flight = this.fitted(shot);
  }

  private flyTo(eye: Vector3, target: Vector3): void {
    this.flight = { eye, target };
    this.handled = true;
  }

  /** Moves round the target by angles in radians, and multiplies the distance by `zoom`. */
  nudge(around: number, down: number, zoom: number): void {
    const { eye, target } = this.flight ?? {
      eye: this.camera.position,
      target: this.controls.target,
    };
    const orbit = new Spherical().setFromVector3(eye.clone().sub(target));
    if (this.controls.enableRotate) {
      orbit.theta += around;
      orbit.phi = Math.max(0.05, Math.min(this.controls.maxPolarAngle, orbit.phi + down));
    }
    orbit.radius = Math.max(this.controls.minDistance, orbit.radius * zoom);
    this.flyTo(new Vector3().setFromSpherical(orbit).add(target), target.clone());
  }

  /** Ends any flight at once. */
  cut(): void {
    this.fly(1);
  }

  update(elapsed: number, subject: Thing | null, place: Vector3 | null): void {
    const share = 1 - Math.exp(-6 * elapsed);
    if (this.lens) {
      this.lens(this.camera);
    } else if (this.mode === "eyes" && subject) {
      this.lookOutOf(subject, share);
    } else {
      if (this.mode === "follow" && subject && place)
        this.follow(place.clone().setY(place.y + subject.height / 2), share);
      this.fly(share);
      this.controls.update();
    }
    this.camera.near = this.mode === "eyes" ? 0.15 : this.distance / 20;
    this.camera.far = 300 + 6 * this.distance;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  private fly(share: number): void {
    if (!this.flight) return;
    const lands = this.camera.position.distanceTo(this.flight.eye) * (1 - share) < 0.005;
    this.camera.position.lerp(this.flight.eye, lands ? 1 : share);
    this.controls.target.lerp(this.flight.target, lands ? 1 : share);
    if (lands) this.flight = null;
  }

  private follow(center: Vector3, share: number): void {
    const { eye, target } = this.flight ?? {
      eye: this.camera.position,
      target: this.controls.target,
    };
    const shift = center.sub(target).multiplyScalar(share);
    eye.add(shift);
    target.add(shift);
  }

  private lookOutOf(body: Thing, share: number): void {
    this.gaze += shortestTurn(this.gaze, body.heading) * share;
    this.camera.position.copy(body.position).y += 0.9 * body.height;
    this.controls.target
      .set(Math.cos(this.gaze), -0.2, Math.sin(this.gaze))
      .add(this.camera.position);
    this.camera.lookAt(this.controls.target);
  }

  /** A shot is composed for a wide screen; a narrower one stands back to take in as much. */
  private fitted({ eye, target }: Shot): Shot {
    const back = Math.max(1, SHOT_ASPECT / this.camera.aspect);
    return { eye: target.clone().lerp(eye, back), target: target.clone() };
  }

  /** The nearest shot from `direction` that has every corner of `box` in view. */
  private framing(box: Box3, direction: Vector3): Shot {
    const target = box.getCenter(new Vector3()).setY(box.min.y);
    const right = new Vector3(0, 1, 0).cross(direction).normalize();
    const up = new Vector3().crossVectors(direction, right);
    const slope = Math.tan((LENS_DEGREES * Math.PI) / 360);
    let distance = 0;
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(
        (i & 1 ? box.min : box.max).x,
        (i & 2 ? box.min : box.max).y,
        (i & 4 ? box.min : box.max).z,
      ).sub(target);
      const across = Math.max(
        Math.abs(corner.dot(right)) / this.camera.aspect,
        Math.abs(corner.dot(up)),
      );
      distance = Math.max(distance, corner.dot(direction) + across / slope);
    }
    return { eye: target.clone().addScaledVector(direction, distance), target };
  }
}
