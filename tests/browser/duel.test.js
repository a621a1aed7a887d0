import assert from "node:assert/strict";
import { test } from "node:test";
import { openDrama } from "./drama.js";
import { button, eventually } from "./harness.js";

await test("the doll's buttons decide Ember's spells, through her feelings", async (context) => {
  const { page, holds, playUntil } = await openDrama(context, "duel");
  const reading = (mage, text) => page.getByLabel(`How ${mage} is`).getByText(text).waitFor();
  const play = async (emotion) => {
    await playUntil("phase(arena, feeling(ember))");
    await button(page, emotion).click();
    await eventually(() => holds("phase(arena, moved(ember))"));
  };

  // He is angry, and so will blast. Surprise urges a mirror or a bolt, and her search picks the mirror.
  await playUntil("phase(arena, feeling(ember))");
  await reading("morvan", "anger");
  await play("surprise");
  await playUntil("phase(arena, reacting(morvan, reflected)), feeling(morvan, surprise)");
  assert.ok(await holds("health(ember, 100), health(morvan, 74)"));
  await page.getByText("The mirror throws it back!").waitFor();
  await reading("morvan", "surprise");

  // Now he is no threat, and the same emotion gives the other spell.
  await play("surprise");
  await playUntil("health(morvan, 61)");
  await page.getByLabel("How morvan is").locator('[aria-valuenow="61"]').waitFor();
  assert.deepEqual(page.errors, []);
});
