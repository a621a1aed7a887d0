import assert from "node:assert/strict";
import { test } from "node:test";
import { EMOTIONS, NO_EMOTIONS, performed } from "./gestures.js";
import { file, play, run } from "./runs.js";

const SLOT_SECONDS = 4;

const scenario = file(
  "doll.xml",
  `<scenario tick="0.5s">
     <agent name="ann"><Emotion><emotion name="anger" max="1000"/></Emotion></agent>
     <devices><doll emotion="anger">feel(ann, anger, 100 * Strength)</doll></devices>
     <measure name="anger" agent="ann" of="Level" when="anger(Level)"/>
   </scenario>`,
);

async function classify(gestures) {
  const takes = [...gestures, [NO_EMOTIONS.resting]];
  const rows = takes.flatMap(([gesture, vigour], slot) =>
    performed(gesture, vigour, SLOT_SECONDS * slot),
  );
  const lines = [
    "troupe-doll 1",
    ...rows.map((row) => row.map((part) => part.toFixed(2)).join(" ")),
  ];
  const result = await play(
    scenario,
    "doll",
    file("doll.txt", lines.join("\n")),
    SLOT_SECONDS * gestures.length,
  );
  assert.equal(result.status, 0, result.log);
  const found = [...result.log.matchAll(/^doll\((\w+), (.*)\)/gm)];
  return {
    ...result,
    found: found.map(([, emotion, strength]) => ({ emotion, strength: Number(strength) })),
  };
}

await test("each of the six gestures is its emotion, and more vigour is more strength", async () => {
  const vigours = [0.8, 1, 1.2];
  const takes = Object.keys(EMOTIONS).flatMap((emotion) =>
    vigours.map((vigour) => [emotion, vigour]),
  );
  const { found, measures } = await classify(
    takes.map(([emotion, vigour]) => [EMOTIONS[emotion], vigour]),
  );
  assert.deepEqual(
    found.map(({ emotion }) => emotion),
    takes.map(([emotion]) => emotion),
  );
  const [mild, cross, furious] = found
    .filter(({ emotion }) => emotion === "anger")
    .map(({ strength }) => strength);
  assert.ok(mild < furious, `${mild} and ${furious}`);
  assert.ok(Math.abs(measures.anger - 100 * (mild + cross + furious)) < 0.01);
});

await test("ordinary handling is no emotion", async () => {
  const { found } = await classify(Object.values(NO_EMOTIONS).map((gesture) => [gesture]));
  assert.deepEqual(found, []);
});

await test("a wrong sample is reported with its line", async () => {
  const recording = file("wrong.txt", "troupe-doll 1\n0 0 9.8 0 0 0 0\n0.02 0 9.8\n");
  const { status, log } = await run([scenario, "--device", `doll --file "${recording}"`]);
  assert.equal(status, 2);
  assert.match(log, /wrong\.txt:3: expected the 7 numbers/);
});
