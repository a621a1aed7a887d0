import assert from "node:assert/strict";
import { test } from "node:test";
import { film } from "./film.js";
import { extended, file, play, run } from "./runs.js";

const [GROUND, TORCH, POTATO, TEEN] = [0, 1, 2, 3];
const NO_DEMO = ["--set", "demo=off"];

// The teenager is told to stand still, which leaves him only the light to move for.
const garden = extended(
  "flashlight",
  `<timeline><at time="0s">set(teen, state, waiting)</at></timeline>
   <measure name="x" of="X" when="at(torch, X, _, _)"/>
   <measure name="z" of="Z" when="at(torch, _, _, Z)"/>
   <measure name="heading" of="H" when="heading(torch, H)"/>
   <measure name="covered" first="gesture(teen, cover_eyes)"/>
   <measure name="uncovered" first="at(teen, X, _, _), abs(X) > 0.5, \\+ gesture(teen, cover_eyes)"/>
   <measure name="teen_x" of="X" when="at(teen, X, _, _)"/>`,
);

function assertNear(value, wanted, tolerance) {
  assert.ok(
    Math.abs(value - wanted) <= tolerance,
    `${value} is not within ${tolerance} of ${wanted}`,
  );
}

/** The torch comes up to the middle gap, and its beam swings in from the side `from`. */
function sweep(from) {
  return film(3.2, (time) => {
    const left = Math.max(0, 1 - time);
    return [{ id: TORCH, x: from * left, z: -1.5 + left, heading: 270 + from * (8 + 60 * left) }];
  });
}

await test("a moving marker makes the teenager cover his eyes, and dodge away from the beam", async (t) => {
  for (const from of [-1, 1]) {
    const { measures, log } = await play(
      garden,
      "markers",
      file("sweep.y4m", sweep(from)),
      3,
      ...NO_DEMO,
    );
    assertNear(measures.x, 0, 0.1);
    assertNear(measures.z, -1.5, 0.1);
    assertNear(measures.heading, 270 + 8 * from, 3);
    assertNear(measures.covered, 1, 0.4);
    assert.ok(measures.uncovered > measures.covered);
    assert.ok(measures.teen_x * from < -0.5, `he is at x = ${measures.teen_x}`);
    t.diagnostic(/\d+ frames.*/.exec(log)[0]);
  }
});

await test("a marker that points elsewhere leaves him be, and an anchor places the camera", async () => {
  const markers = (time) => [
    { id: GROUND, x: 0, z: 0, heading: 270 },
    { id: TORCH, x: 2 + Math.min(1, time), z: 3, heading: 20 },
  ];
  const video = file("aside.y4m", film(1.7, markers, { eye: [5, 9, 9], target: [1, 0, 1] }));
  const { measures } = await play(garden, "markers", video, 1.5, ...NO_DEMO);
  assertNear(measures.x, 3, 0.2);
  assertNear(measures.z, 3, 0.2);
  assertNear(measures.heading, 20, 3);
  assert.equal(measures.covered, null);
  assertNear(measures.teen_x, 0, 0.1);
});

await test("an avatar is in view while its marker is", async () => {
  const arena = extended(
    "axe-game",
    `<measure name="potato" first="in_view(potato, yes)"/>
     <measure name="teen" first="in_view(teen, yes)"/>
     <measure name="potato_gone" first="in_view(teen, yes), in_view(potato, no)"/>`,
  );
  const markers = (time) => [
    ...(time < 1 ? [{ id: POTATO, x: -5, z: 0, heading: 0 }] : []),
    ...(time >= 0.5 ? [{ id: TEEN, x: 4, z: 1, heading: 180 }] : []),
  ];
  const { measures } = await play(
    arena,
    "markers",
    file("two.y4m", film(2, markers)),
    1.8,
    ...NO_DEMO,
  );
  assertNear(measures.potato, 0, 0.15);
  assertNear(measures.teen, 0.5, 0.15);
  assertNear(measures.potato_gone, 1.5, 0.15);
});

await test("a bad video or device ends the run, with the cause", async () => {
  const cutShort = film(0.1, () => []).subarray(0, -10);
  for (const [device, cause] of [
    [`markers --file "${file("cut.y4m", cutShort)}"`, /cut\.y4m: frame 3 is cut short/],
    [`markers --file "${garden}"`, /this is no Y4M video/],
    [`markers --camera "${garden}"`, /is no camera/],
    ["marker", /did you mean markers/],
  ]) {
    const { status, log } = await run([garden, "--device", device]);
    assert.equal(status, 2);
    assert.match(log, cause);
  }
});
