import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { extended, file, noise, play, run } from "./runs.js";
import { inTurn, readWave, spoken, waveOf } from "./sound.js";

/** The names of loudspeakers, recorded by a person. They come with alsa-utils. */
const RECORDED = "/usr/share/sounds/alsa";

const arena = extended(
  "axe-game",
  `<timeline>
     <at time="0s">signal(found(potato, point(-5, 0), 0)), signal(found(teen, point(4, 0), 0))</at>
   </timeline>
   <measure name="axes" of="N" when="count(class(_, axe), N)"/>`,
);

async function listen(scenario, sounds, secondsEach = 2) {
  const recording = file("sound.wav", waveOf(inTurn(sounds, secondsEach)));
  const result = await play(scenario, "listener", recording, secondsEach * (sounds.length + 0.5));
  assert.equal(result.status, 0, result.log);
  const heard = [...result.log.matchAll(/^heard\('?(.*?)'?\)/gm)].map(([, words]) => words);
  return { ...result, heard };
}

await test("each “fire” throws an axe", async () => {
  const fires = ["en-us", "en-us+f3", "en-us+m3"].map((voice) => spoken("fire", voice));
  const { heard, measures } = await listen(arena, [...fires, spoken("behind you")]);
  assert.deepEqual(heard, ["fire", "fire", "fire", "behind you"]);
  assert.equal(measures.axes, 3);
});

await test("silence, noise and other words throw none", async () => {
  const words = ["water", "hello there", "banana", "five", "wire", "game", "what time is it"].map(
    (each) => spoken(each),
  );
  const { rate } = words[0];
  const random = noise(1);
  const silence = { rate, samples: new Int16Array(rate) };
  const hiss = { rate, samples: Int16Array.from({ length: rate / 2 }, () => 6000 * random()) };
  const { heard, log, measures } = await listen(arena, [silence, hiss, ...words]);
  assert.deepEqual(heard, []);
  assert.equal(log.match(/^ignored a sound/gm).length, 1 + words.length);
  assert.equal(measures.axes, 0);
});

await test(
  "the grammar is the scenario's, and a person's voice is understood",
  { skip: !existsSync(RECORDED) },
  async () => {
    const scenario = file(
      "sides.xml",
      `<scenario><devices>
       <phrase words="front left">cue(left)</phrase>
       <phrase words="rear right">cue(right)</phrase>
     </devices></scenario>`,
    );
    const names = ["Front_Left", "Front_Center", "Rear_Right", "Front_Right"];
    const sounds = names.map((name) => readWave(readFileSync(`${RECORDED}/${name}.wav`)));
    assert.deepEqual((await listen(scenario, sounds, 3)).heard, ["front left", "rear right"]);
  },
);

await test("a word that cannot be pronounced, or a file that is no WAV, ends the run", async () => {
  const recording = file("short.wav", waveOf(spoken("fire")));
  const odd = file(
    "odd.xml",
    `<scenario><devices><phrase words="xqzt">cue(x)</phrase></devices></scenario>`,
  );
  for (const [scenario, input, cause] of [
    [odd, recording, /the dictionary has no word "xqzt"/],
    [arena, arena, /this is not a WAV file/],
  ]) {
    const { status, log } = await run([scenario, "--device", `listener --file "${input}"`]);
    assert.equal(status, 2);
    assert.match(log, cause);
  }
});
