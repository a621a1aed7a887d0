// The jointed figure of a character, built from primitives. It stands 1.8 m tall and faces +z.

import {
  CanvasTexture,
  CapsuleGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
  SRGBColorSpace,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Object3D,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { drawFace, expressionKey, type Expression } from "./face";
import type { Looks } from "./looks";
import type { Pose } from "./pose";

export const RIG_HEIGHT = 1.8;
const HIP_HEIGHT = 0.62;
const HEAD_RADIUS = 0.3;
const FACE_PIXELS = 192;

function ball(radius: number, x: number, y: number, z: number): BufferGeometry {
  return new SphereGeometry(radius, 12, 9).translate(x, y, z);
}

/** A limb that hangs from its joint. */
function limb(radius: number, length: number): BufferGeometry {
  return new CapsuleGeometry(radius, length, 3, 10).translate(0, -length / 2, 0);
}

function hair(haircut: Looks["haircut"]): BufferGeometry {
  const cap = new SphereGeometry(HEAD_RADIUS * 1.08, 20, 10, 0, 2 * Math.PI, 0, 1.55).rotateX(
    -0.68,
  );
  const curls = Array.from({ length: 9 }, (_, i) =>
    ball(
      0.115,
      0.22 * Math.cos(i * 0.7),
      0.19 + 0.06 * Math.sin(i * 0.7),
      0.2 * Math.sin(i * 0.7) - 0.05,
    ),
  );
  const extras = {
    short: [ball(0.1, 0.09, 0.25, 0.13), ball(0.09, -0.06, 0.26, 0.14)],
    bun: [ball(0.14, 0, 0.32, -0.16)],
    curly: [...curls, ball(0.16, 0, 0.24, -0.04)],
    bob: [new SphereGeometry(HEAD_RADIUS * 1.15, 16, 10, Math.PI - 0.45, Math.PI + 0.9, 0, 2.2)],
    quiff: [ball(0.12, 0.03, 0.28, 0.15), ball(0.12, -0.03, 0.27, 0.03)],
    bunches: [ball(0.12, 0.31, 0.1, -0.1), ball(0.12, -0.31, 0.1, -0.1)],
  };
  return mergeGeometries([cap, ...extras[haircut]]);
}

function torso(): BufferGeometry {
  const outline = [
    [0, -0.06],
    [0.2, -0.05],
    [0.235, 0.02],
    [0.225, 0.2],
    [0.215, 0.4],
    [0.18, 0.51],
    [0.09, 0.57],
    [0, 0.58],
  ];
  return new LatheGeometry(
    outline.map(([x, y]) => new Vector2(x, y)),
    16,
  ).scale(1, 1, 0.8);
}

function joint(parent: Object3D, x: number, y: number): Group {
  const group = new Group();
  group.position.set(x, y, 0);
  parent.add(group);
  return group;
}

interface Limb {
  upper: Group;
  lower: Group;
}

export class Rig {
  readonly root = new Group();
  private readonly hips = joint(this.root, 0, HIP_HEIGHT);
  readonly chest = joint(this.hips, 0, 0);
  readonly head = joint(this.chest, 0, 0.6);
  private readonly arms: Limb[];
  private readonly legs: Limb[];
  private readonly paints = new Map<string, MeshStandardMaterial>();
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    width: FACE_PIXELS,
    height: FACE_PIXELS,
  });
  private readonly face = new CanvasTexture(this.canvas);
  private drawn = "";
  private hair: Object3D | undefined;

  constructor(private readonly looks: Looks) {
    this.hips.rotation.order = this.head.rotation.order = "YXZ";
    this.attach(this.chest, torso(), looks.clothes);
    this.buildHead();
    this.arms = [1, -1].map((side) => this.buildArm(side));
    this.legs = [1, -1].map((side) => this.buildLeg(side));
  }

  /** A point just above the head, however the figure stands or lies. */
  overhead(): Vector3 {
    const point = this.head.localToWorld(new Vector3(0, HEAD_RADIUS, 0));
    return point.setY(point.y + 1.5 * HEAD_RADIUS * this.root.scale.y);
  }

  showHair(shown: boolean): void {
    if (this.hair) this.hair.visible = shown;
  }

  strike(pose: Pose): void {
    this.hips.position.y = HIP_HEIGHT + pose.lift;
    this.hips.rotation.set(-pose.recline, pose.spin, 0);
    this.chest.rotation.set(pose.lean, pose.twist, pose.sway);
    this.head.rotation.set(pose.nod, pose.turn, pose.tilt);
    const [left, right] = this.arms;
    left.upper.rotation.set(-pose.leftArm, -pose.leftIn, pose.leftOut, "XZY");
    left.lower.rotation.x = -pose.leftElbow;
    right.upper.rotation.set(-pose.rightArm, pose.rightIn, -pose.rightOut, "XZY");
    right.lower.rotation.x = -pose.rightElbow;
    this.legs[0].upper.rotation.x = -pose.leftLeg;
    this.legs[0].lower.rotation.x = pose.leftKnee;
    this.legs[1].upper.rotation.x = -pose.rightLeg;
    this.legs[1].lower.rotation.x = pose.rightKnee;
  }

  express(expression: Expression): void {
    const key = expressionKey(expression);
    const pen = key === this.drawn ? null : this.canvas.getContext("2d");
    if (!pen) return;
    this.drawn = key;
    const half = FACE_PIXELS / 2;
    pen.setTransform(half, 0, 0, half, half, half);
    pen.fillStyle = this.looks.skin;
    pen.fillRect(-1, -1, 2, 2);
    drawFace(pen, expression);
    this.face.needsUpdate = true;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.root.traverse((part) => {
      if (part instanceof Mesh) (part.geometry as BufferGeometry).dispose();
    });
    for (const paint of this.paints.values()) paint.dispose();
    this.face.dispose();
  }

  private attach(parent: Object3D, geometry: BufferGeometry, color: string): void {
    const paint = this.paints.get(color) ?? new MeshStandardMaterial({ color, roughness: 0.75 });
    this.paints.set(color, paint);
    const mesh = new Mesh(geometry, paint);
    mesh.castShadow = true;
    parent.add(mesh);
  }

  private buildHead(): void {
    const skull = joint(this.head, 0, HEAD_RADIUS - 0.05);
    // Cameras are mostly above, so the face is turned up a little, and lit a little from within.
    skull.rotation.x = -0.16;
    // The drawing covers the front of the sphere; its plain border is stretched over the rest.
    this.face.colorSpace = SRGBColorSpace;
    this.face.repeat.set(3.5, 1.85);
    this.face.offset.set(0.5 - 0.25 * 3.5, 0.5 - 0.48 * 1.85);
    const paint = new MeshStandardMaterial({
      map: this.face,
      emissiveMap: this.face,
      emissive: "#666",
      roughness: 0.75,
    });
    this.paints.set("face", paint);
    const mesh = new Mesh(new SphereGeometry(HEAD_RADIUS, 24, 16), paint);
    mesh.castShadow = true;
    skull.add(mesh);
    const noseAndEars = [
      ball(0.035, 0, -0.055, 0.29),
      ball(0.06, 0.29, -0.03, 0),
      ball(0.06, -0.29, -0.03, 0),
    ];
    this.attach(skull, mergeGeometries(noseAndEars), this.looks.skin);
    this.attach(skull, hair(this.looks.haircut), this.looks.hair);
    this.hair = skull.children.at(-1);
  }

  private buildArm(side: number): Limb {
    const upper = joint(this.chest, side * 0.235, 0.45);
    const lower = joint(upper, 0, -0.23);
    this.attach(upper, limb(0.072, 0.21), this.looks.clothes);
    this.attach(
      lower,
      mergeGeometries([limb(0.054, 0.18), ball(0.072, 0, -0.23, 0)]),
      this.looks.skin,
    );
    return { upper, lower };
  }

  private buildLeg(side: number): Limb {
    const upper = joint(this.hips, side * 0.105, -0.02);
    const lower = joint(upper, 0, -0.27);
    this.attach(upper, limb(0.092, 0.26), this.looks.trousers);
    this.attach(lower, limb(0.082, 0.19), this.looks.trousers);
    this.attach(
      lower,
      ball(0.09, 0, 0, 0).scale(1, 0.7, 1.55).translate(0, -0.27, 0.045),
      "#f4efe6",
    );
    return { upper, lower };
  }
}
