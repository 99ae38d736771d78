import { expect, inject, onTestFinished, test } from "vitest";
import { launchFirefox, NO_FIREFOX, skipsFirefox } from "./support/firefox.js";
import { expectMigrationAndSaves } from "./support/migration.js";
import { documentOf, startServer } from "./support/server.js";

const GAMES = `<colour-me seed="1" rows="5" cols="5" turns="par"></colour-me>
  <snake-pit seed="1" rows="8" cols="8" apples="2" tick-ms="10"></snake-pit>`;

test("in Firefox, both games play, saves work, and what each release stored is migrated", async ({
  skip,
}) => {
  if (skipsFirefox()) {
    console.warn(`Skipped: ${NO_FIREFOX}`);
    skip(NO_FIREFOX);
  }
  const server = await startServer({ "/cdn/": inject("cdnDir") });
  onTestFinished(server.close);
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const noise: string[] = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(String(error)));
  await page.setViewport({ width: 800, height: 1600 });
  await page.goto(server.serve("/games.html", documentOf(GAMES)));

  const flood = (await page.waitForSelector("colour-me[status=playing]"))!;
  await flood.evaluate((game) => game.focus());
  while ((await flood.evaluate((game) => game.status)) === "playing") {
    await page.keyboard.press("h");
    await (await page.waitForSelector("colour-me >>> .hinted"))!.click();
  }
  expect(await flood.evaluate((game) => game.snapshot)).toMatchObject({ status: "won" });
  const fill = await page.$eval("colour-me >>> .cells", (cells) => getComputedStyle(cells).fill);
  expect(fill).toBe("rgb(86, 180, 233)");

  const snake = (await page.waitForSelector("snake-pit[status=ready]"))!;
  await snake.evaluate((game) => game.focus());
  await page.keyboard.press("ArrowUp");
  await page.waitForSelector("snake-pit[status=lost]");
  expect(await snake.evaluate((game) => game.snapshot.direction)).toBe("up");
  await page.keyboard.press("r");
  await page.click("snake-pit >>> [popovertarget]");
  await page.click("snake-pit >>> [aria-pressed]");
  await page.waitForSelector("snake-pit[status=won]");

  const wall = () =>
    page.$eval("snake-pit >>> canvas", (canvas) =>
      canvas.getContext("2d").getImageData(2, 2, 1, 1).data.join(),
    );
  expect(await wall()).toBe("255,224,20,255");
  await snake.evaluate(({ style }) => style.setProperty("--snake-pit-wall", "rgb(1, 2, 3)"));
  await expect.poll(wall).toBe("1,2,3,255");

  await expectMigrationAndSaves(page, server);
  expect(noise).toEqual([]);
});
