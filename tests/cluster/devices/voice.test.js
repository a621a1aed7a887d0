import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { file, folder, program } from "./runs.js";
import { pitchOf, readWave, secondsOf } from "./sound.js";

const LINE = "We are going to the old mill in the morning.";

const scenario = file(
  "moods.xml",
  `<scenario until="4.5s">
     <agent name="ann">
       <Emotion><emotion name="happiness"/><emotion name="sadness"/><emotion name="awe"/></Emotion>
     </agent>
     <devices>
       <voice agent="ann"><inflection gauge="awe" rate="-0.4"/></voice>
       <on signal="line">order(ann, (wait(0.3), say("${LINE}")))</on>
     </devices>
     <timeline>
       <at time="0s">signal(line)</at>
       <at time="1s">set(ann, happiness, 100), signal(line)</at>
       <at time="2s">set(ann, happiness, 0), set(ann, sadness, 100), signal(line)</at>
       <at time="3s">set(ann, sadness, 0), set(ann, awe, 100), signal(line)</at>
     </timeline>
   </scenario>`,
);

/** Steps the world by a second each time that the voice has caught up. Gives the four lines. */
async function record() {
  const device = ["--device", `voice --folder "${folder}"`];
  const running = spawn(program, ["run", scenario, "--lockstep", "--paused", ...device]);
  const exited = once(running, "exit");
  running.stdout.resume();
  for await (const line of createInterface({ input: running.stderr })) {
    if (line === "ready") await once(spawn(program, ["step", "9"]), "exit");
    if (line.startsWith("ann: ")) await once(spawn(program, ["step", "10"]), "exit");
  }
  assert.deepEqual(await exited, [0, null]);
  return [1, 2, 3, 4].map((number) => readWave(readFileSync(join(folder, `000${number}-ann.wav`))));
}

await test("the voice follows the speaker's feelings", async (t) => {
  const [calm, happy, sad, awed] = (await record()).map((sound) => ({
    pitch: pitchOf(sound),
    rate: (60 * LINE.split(" ").length) / secondsOf(sound),
  }));
  for (const [mood, { pitch, rate }] of Object.entries({ calm, happy, sad, awed }))
    t.diagnostic(`${mood}: ${pitch.toFixed(0)} Hz, ${rate.toFixed(0)} words a minute`);

  assert.ok(happy.pitch > 1.2 * calm.pitch && sad.pitch < 0.85 * calm.pitch);
  assert.ok(happy.rate > 1.1 * calm.rate && sad.rate < 0.8 * calm.rate);
  // The scenario's own inflection changes only the rate.
  assert.ok(awed.rate < 0.8 * calm.rate && Math.abs(awed.pitch / calm.pitch - 1) < 0.1);
});
