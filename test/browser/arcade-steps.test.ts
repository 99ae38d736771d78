import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ready, standing, storedData, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";

const { site, blank } = useArcade();

const HOP = readFileSync("docs/guides/animate.md", "utf8").split("```js")[1].split("```")[0];

test("an arcade stores a result at once, and shows it only when the last move has landed", async () => {
  site.server.serve(
    "/hop-arcade.js",
    `${HOP.replaceAll(/rewind-arcade\/kit[/a-z]*/g, "/cdn/kit.js")}
    import { defineArcade } from "/cdn/arcade.js";
    defineArcade("my-arcade", {
      title: "Hop",
      storageKey: "arcade",
      games: [{ tag: "hop-game", presets: { near: {}, far: {} } }],
    });`,
  );
  const body = `<script type="module" src="/hop-arcade.js"></script><my-arcade></my-arcade>`;
  const page = await blank();
  await page.goto(site.server.serve("/hop-arcade.html", documentOf(body, [])));
  await ready(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await gameOn(page, "#game").call("dispatch", { type: "hop", times: 2 });
  await page.clock.runFor(2000);
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await storedData(page)).games).toHaveLength(1);

  const signs = async () => [
    await standing(page)(),
    await page.getByRole("button", { name: "Share", exact: true }).count(),
    await page.getByRole("link", { name: "Near won" }).count(),
  ];
  expect(await signs()).toEqual(["No best yet.", 0, 0]);
  await page.clock.runFor(2000);
  await expect.poll(signs).toEqual(["New best! Won in 3 moves", 1, 1]);
});
