import assert from "node:assert/strict";
import { test } from "node:test";
import { openDrama } from "./drama.js";
import { button, eventually, until } from "./harness.js";

await test("Papous tells the tale that the audience chooses", async (context) => {
  const { page, holds, playUntil } = await openDrama(context, "storyteller");
  await playUntil("gesture(papous, wave)", 5);
  await page.locator(".speech", { hasText: "Come closer, and sit down." }).waitFor();
  // His costume is worn by a figure, which can gesture.
  await until(page, () => {
    const { stage, view } = globalThis.troupe;
    const papous = stage.world.named("papous");
    return view.props.isCostumed(papous) && view.cast.actors.has(papous);
  });

  await playUntil("way(scenery, open)", 50);
  await button(page, "Over the sea").click();
  await eventually(() => holds("way(scenery, sea)"));
  await playUntil("scene(scenery, sea), feels(papous, fear, Fear), Fear > 80");
  await until(page, () => {
    const { scene, setting } = globalThis.troupe.view;
    const shown = scene.getObjectByName("scene").children.findIndex(({ visible }) => visible);
    return shown === 2 && setting.light.sunPower < 1;
  });
  await page.locator('[role=meter][aria-label=fear]:not([aria-valuenow="0"])').waitFor();
  assert.equal(await button(page, "Through the forest").count(), 0);
  assert.deepEqual(page.errors, []);
});
