import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type BufferGeometry,
  type Color,
  type Material,
  type Matrix4,
  type Object3D,
} from "three";

/** Past this many copies their shadows cost more than they show. */
const MOST_SHADOWS = 1000;

/** Many copies of one shape in one draw call. It is filled anew for each frame, and grows. */
export class Batch {
  private mesh: InstancedMesh;
  private count = 0;

  constructor(
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    private readonly material: Material,
  ) {
    this.mesh = this.allocate(16);
  }

  add(matrix: Matrix4, color?: Color): void {
    if (this.count === this.mesh.instanceMatrix.count) this.grow();
    this.mesh.setMatrixAt(this.count, matrix);
    if (color) this.mesh.setColorAt(this.count, color);
    this.count++;
  }

  /** Shows what was added since the last call. */
  flush(): void {
    const { mesh, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    mesh.castShadow = count <= MOST_SHADOWS && !this.material.transparent;
    for (const numbers of [mesh.instanceMatrix, mesh.instanceColor]) {
      if (!numbers || count === 0) continue;
      numbers.clearUpdateRanges();
      numbers.addUpdateRange(0, count * numbers.itemSize);
      numbers.needsUpdate = true;
    }
    this.count = 0;
  }

  /** The shape and the material stay the caller's. */
  dispose(): void {
    this.mesh.removeFromParent().dispose();
  }

  private allocate(capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, this.material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity).fill(1), 3);
    mesh.frustumCulled = false;
    mesh.receiveShadow = true;
    this.parent.add(mesh);
    return mesh;
  }

  private grow(): void {
    const full = this.mesh;
    this.mesh = this.allocate(2 * this.count);
    this.mesh.instanceMatrix.array.set(full.instanceMatrix.array);
    this.mesh.instanceColor?.array.set(full.instanceColor?.array ?? []);
    full.removeFromParent().dispose();
  }
}
