// Runs `troupe` with devices. A test file also runs by itself: `node FILE`.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
export const program = process.env.TROUPE ?? join(root, "build/bin/troupe");
// Not under TMPDIR, which may be too long for the path of a socket.
export const folder = mkdtempSync("/tmp/troupe-devices-");
process.env.TROUPE_RUNTIME_DIR = folder;
delete process.env.TROUPE_CLUSTER;
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** Writes a temporary file, and gives its path. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** One of the bundled scenarios, with more in it. */
export function extended(scenario, more) {
  const source = join(root, "scenarios", scenario, "scenario.xml");
  return file(`${scenario}.xml`, `<scenario><include src="${source}"/>${more}</scenario>`);
}

/** Runs to the end. Gives the exit status, what the devices wrote, and the summary if there is one. */
export function run(args) {
  return new Promise((resolve) =>
    execFile(program, ["run", ...args, "--json"], (error, summary, log) =>
      resolve({ status: error ? error.code : 0, log, ...(summary ? JSON.parse(summary) : {}) }),
    ),
  );
}

/** Lets a device step the world through a recording, which must last more than `seconds`. */
export function play(scenario, device, recording, seconds, ...more) {
  const stepper = `${device} --file "${recording}" --step`;
  return run([
    scenario,
    "--lockstep",
    "--paused",
    "--for",
    `${seconds}s`,
    "--device",
    stepper,
    ...more,
  ]);
}

/** A repeatable stream of numbers from -1 to 1. */
export function noise(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}
