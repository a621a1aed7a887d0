// A body's model that has a node called Costume is worn by the figure, in place of replacing it.

import { Matrix4 } from "three";
import type { View } from "../scene/view";

/** From the figure's feet to its hips and to its neck, as it stands at rest. */
const TO_HIPS = new Matrix4().makeTranslation(0, 0.62, 0);
const FROM_HIPS = TO_HIPS.clone().invert();
const FROM_NECK = new Matrix4().makeTranslation(0, -1.22, 0);

/** Nodes whose names begin with Head or Wig move with the head, and all else with the chest. */
export function wearCostumes({ props, cast }: View): void {
  for (const [thing, model] of props.copies()) {
    if (!props.isCostumed(thing)) continue;
    const rig = cast.actors.get(thing)?.rig;
    model.visible &&= rig !== undefined;
    if (!rig) continue;
    rig.head.updateWorldMatrix(true, false);
    model.matrix.multiplyMatrices(rig.chest.matrixWorld, FROM_HIPS);
    rig.showHair(true);
    model.traverseVisible((node) => {
      if (node.name.startsWith("Wig")) rig.showHair(false);
      if (/^(Head|Wig)/.test(node.name))
        node.matrix.multiplyMatrices(TO_HIPS, rig.head.matrix).multiply(FROM_NECK);
    });
  }
}
