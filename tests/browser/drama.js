// What the tests of the dramas share. A run begins paused, and moves when a test steps it.
import { eventually, launchBrowser, openStage, startTroupe, withoutPixels } from "./harness.js";

/** Starts a scenario, and opens its stage. All of it ends with the test. */
export async function openDrama(context, name, flags = ["--lockstep", "--paused"]) {
  const cluster = await startTroupe("run", `scenarios/${name}`, ...flags);
  const browser = await launchBrowser();
  context.after(() => Promise.all([browser.close(), cluster.stop()]));
  const open = (url = cluster.url) => openStage(browser, url, { prepare: withoutPixels, fps: 4 });
  /** Whether a condition holds in the world, or with two words for that agent. */
  const holds = (...question) =>
    cluster.tell("ask", ...question).then(
      (answer) => !/^(false|no)\b/.test(answer),
      () => false,
    );
  return {
    cluster,
    open,
    page: await open(),
    holds,
    /** Runs on, `ticks` at a time, until the condition holds in the world. */
    playUntil: (condition, ticks = 10) =>
      eventually(async () => {
        if (await holds(condition)) return true;
        await cluster.tell("step", String(ticks));
        return false;
      }, condition),
  };
}
