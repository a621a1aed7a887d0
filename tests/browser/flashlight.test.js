import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { clearInterval, setInterval } from "node:timers";
import { film } from "../cluster/devices/film.js";
import { program } from "../cluster/devices/runs.js";
import {
  button,
  eventually,
  launchBrowser,
  onScreen,
  openStage,
  pixelAt,
  startTroupe,
  until,
  withoutPixels,
} from "./harness.js";

const withMarkers = { skip: !existsSync(`${program}-markers`) };

await test("the flashlight", async (game) => {
  const cluster = await startTroupe("run", "scenarios/flashlight", "--set", "demo=off", "--paused");
  const browser = await launchBrowser();
  game.after(() => Promise.all([browser.close(), cluster.stop()]));
  await cluster.tell("step", "2");
  const page = await openStage(browser, cluster.url, { prepare: withoutPixels, fps: 4 });

  await game.test("the mouse aims the torch, and the teenager dodges its beam", async () => {
    await cluster.tell("do", "move(teen, point(2, 1))");
    await button(page, "torch").click();
    const { x, y } = await onScreen(page, { x: 2, y: 0, z: 1 });
    await page.mouse.move(x, y);
    await eventually(() => cluster.holds("power(torch, on), bearing(torch, teen, B), abs(B) < 3"));
    await cluster.tell("step", "3");
    await until(
      page,
      () => globalThis.troupe.stage.world.named("teen").activity.gesture === "cover_eyes",
    );
    await cluster.tell("step", "10");
    assert.equal(await cluster.holds("in_cone(teen, _)"), false);
  });

  await game.test("the beam lights the lawn, until the marker is covered", async () => {
    const lawn = await onScreen(page, { x: 1.8, y: 0, z: 1.4 });
    const isLit = async () => (await pixelAt(page, lawn))[0] > 90;
    await eventually(isLit);
    await button(page, "Cover the marker torch").click();
    await eventually(() => cluster.holds("power(torch, off)"));
    await cluster.tell("step");
    await eventually(async () => !(await isLit()));
  });

  await game.test("the markers are printed at their true size", withMarkers, async () => {
    await page.evaluate(() => (globalThis.print = () => (globalThis.printed = true)));
    await button(page, "Print the markers").click();
    await until(page, () => globalThis.printed);
    await page.emulateMedia({ media: "print" });
    const { width } = await page
      .getByRole("figure", { name: /torch/ })
      .locator("path")
      .boundingBox();
    await page.emulateMedia({ media: "screen" });
    assert.equal(Math.round((width / 96) * 25.4), 60);
  });

  await game.test(
    "through the camera, the torch stands on its marker",
    withMarkers,
    async (seeing) => {
      const frame = film(0.01, () => [{ id: 1, x: -3, z: 2, heading: 0 }]);
      const camera = execFile(`${program}-markers`, ["--file", "-", "--cluster", cluster.name]);
      seeing.after(() => camera.kill());
      camera.stdin.on("error", () => {}).write(frame);
      const feeding = setInterval(
        () =>
          camera.stdin.writableLength || camera.stdin.write(frame.subarray(frame.indexOf("FRAME"))),
        200,
      );
      seeing.after(() => clearInterval(feeding));
      await eventually(() => cluster.holds("distance(torch, point(-3, 2), D), D < 0.1"));

      await button(page, "See through the camera").click();
      await page.locator(".view .background").waitFor();
      // The black border and the white margin of the filmed tag are where the world has them.
      const brightnessAt = async (x) =>
        (await pixelAt(page, await onScreen(page, { x, y: 0, z: 2.3 })))[1];
      await eventually(
        async () => (await brightnessAt(-3.66)) < 80 && (await brightnessAt(-3.85)) > 150,
      );
    },
  );

  assert.deepEqual(page.errors, []);
});
