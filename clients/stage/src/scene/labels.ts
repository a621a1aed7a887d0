import { Vector3, type Camera } from "three";

export interface Label {
  /** Names the label from frame to frame. */
  key: string;
  style: "name" | "name selected" | "item" | "ghost" | "speech" | "message" | "sound";
  text: string;
  at: Vector3;
  /** The dot beside a name, or the edge of a speech bubble. */
  color?: string;
}

interface Slot {
  element: HTMLElement;
  content: string;
  width: number;
  height: number;
}

const GAP = 4;

/** Text that floats over the scene. It is HTML, so that it is sharp and stays text. */
export class Labels {
  private readonly slots = new Map<string, Slot>();

  constructor(private readonly layer: HTMLElement) {}

  /** A label that would cover an earlier one is moved up; an item's is left out. */
  show(labels: Label[], camera: Camera, width: number, height: number): void {
    const unused = new Set(this.slots.keys());
    const taken: DOMRect[] = [];
    for (const label of labels) {
      const { x, y, z } = new Vector3().copy(label.at).project(camera);
      if (Math.abs(z) > 1 || Math.abs(x) > 1.05 || Math.abs(y) > 1.05) continue;
      const slot = this.fill(label);
      const left = Math.max(
        GAP,
        Math.min(width - slot.width - GAP, ((1 + x) / 2) * width - slot.width / 2),
      );
      const box = new DOMRect(left, ((1 - y) / 2) * height - slot.height, slot.width, slot.height);
      const covered = () =>
        taken.find(
          (other) =>
            box.left < other.right &&
            other.left < box.right &&
            box.top < other.bottom &&
            other.top < box.bottom,
        );
      slot.element.hidden = label.style === "item" && covered() !== undefined;
      for (let other = covered(); other; other = covered())
        box.y = other.top - box.height - (label.style === "speech" ? 2 * GAP : GAP);
      if (!slot.element.hidden) taken.push(box);
      slot.element.style.transform = `translate(${Math.round(box.x)}px, ${Math.round(box.y)}px)`;
      unused.delete(label.key);
    }
    for (const key of unused) {
      this.slots.get(key)?.element.remove();
      this.slots.delete(key);
    }
  }

  private fill({ key, style, text, color = "" }: Label): Slot {
    const slot = this.slots.get(key) ?? {
      element: this.layer.appendChild(document.createElement("div")),
      content: "",
      width: 0,
      height: 0,
    };
    this.slots.set(key, slot);
    const content = `${style}${color}${text}`;
    if (slot.content === content) return slot;
    Object.assign(slot.element, { className: `label ${style}`, textContent: text, hidden: false });
    slot.element.style.setProperty("--dot", color);
    return Object.assign(slot, {
      content,
      width: slot.element.offsetWidth,
      height: slot.element.offsetHeight,
    });
  }
}
