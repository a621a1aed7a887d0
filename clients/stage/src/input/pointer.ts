// Clicks and drags on the scene. Whatever they leave alone moves the camera.

import type { Vector3 } from "three";
import type { View } from "../scene/view";
import type { Stage } from "../state/stage";
import { atom, point } from "../state/terms";
import type { Thing } from "../state/thing";

/** A press that moves farther, in pixels, is a drag. */
const CLICK_SLOP = 6;
const HOVER_MILLISECONDS = 100;

function click(stage: Stage, thing: Thing | null, ground: Vector3 | null): void {
  const { player, placing, run, selection } = stage;
  if (placing.value !== null) {
    if (ground) run.command(`spawn(${atom(placing.value)}, ${point(ground)})`);
    placing.value = null;
  } else if (!player.body) {
    selection.value = thing?.name ?? null;
  } else if (thing && thing !== player.body) {
    player.approach(thing);
  } else if (ground) {
    player.do(`walk_to(${point(ground)})`);
  }
}

/** Moves a thing in the picture alone. */
function show(thing: Thing, { x, y, z }: Vector3): void {
  thing.glide(x, y, z, (thing.heading * 180) / Math.PI, 0);
}

export function listenToPointer(stage: Stage, view: View): void {
  const surface = view.element;
  let press: PointerEvent | null = null;
  /** Only the selected thing can be dragged, so that turning the camera never moves the furniture. */
  let drag: { thing: Thing; start: Vector3; grip: Vector3; lifted: boolean } | null = null;
  let hoveredAt = 0;
  const moved = (event: PointerEvent) =>
    press !== null && Math.hypot(event.x - press.x, event.y - press.y) > CLICK_SLOP;
  const draggable = (thing: Thing | null) =>
    thing === stage.selected.value && stage.run.steerable && thing?.grants("god");

  /** The world has the last word on where a thing is, and may refuse a move. */
  const endPress = () => {
    if (drag?.lifted) show(drag.thing, drag.start);
    press = drag = null;
  };

  const onPress = (event: PointerEvent) => {
    endPress();
    press = event.isPrimary && event.button === 0 ? event : null;
    const thing = stage.selected.value;
    const ground = view.groundAt(event);
    if (!press || !thing || !ground || !draggable(view.thingAt(event))) return;
    drag = {
      thing,
      start: thing.position.clone(),
      grip: ground.sub(thing.position),
      lifted: false,
    };
    surface.setPointerCapture(event.pointerId);
    event.stopPropagation();
  };

  const onMove = (event: PointerEvent) => {
    if (drag && moved(event)) {
      const place = view.groundAt(event)?.sub(drag.grip);
      if (place) show(drag.thing, place);
      drag.lifted = true;
    } else if (!press && event.timeStamp - hoveredAt > HOVER_MILLISECONDS) {
      hoveredAt = event.timeStamp;
      view.hovered = view.thingAt(event);
      surface.style.cursor = stage.placing.value
        ? "crosshair"
        : !view.hovered
          ? ""
          : draggable(view.hovered)
            ? "grab"
            : "pointer";
    }
  };

  const onRelease = (event: PointerEvent) => {
    if (drag && moved(event)) {
      const { thing, start } = drag;
      const place = view.groundAt(event)?.sub(drag.grip) ?? start;
      stage.run.command(`move(${atom(thing.name)}, ${point(place)})`);
    } else if (press && !moved(event)) {
      click(stage, view.thingAt(event), view.groundAt(event));
    }
    endPress();
  };

  surface.addEventListener("pointerdown", onPress, { capture: true });
  surface.addEventListener("pointermove", onMove);
  surface.addEventListener("pointerup", onRelease);
  surface.addEventListener("pointercancel", endPress);
  surface.addEventListener("pointerleave", () => (view.hovered = null));
}
