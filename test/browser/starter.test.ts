import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { ready } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";
import { useStarter } from "./support/starter.js";

const site = useSite();
const [ann, bob] = [useStarter(), useStarter()];

test("the starter has no key of its own, which every copy would share", () => {
  expect(existsSync("examples/starter/storage-key.js")).toBe(false);
});

test("on a portal, an author's next upload has the players' data, and another author's has none", async () => {
  const page = await site.blank();
  const upload = async (number: number, author: typeof ann) => {
    await author.build("--mode", "single");
    const html = author.read("dist-single/index.html");
    await page.goto(site.server.serve(`/uploads/${number}/index.html`, html));
    await ready(page);
  };
  const stars = () => page.getByRole("link", { name: "Plus 3 of 3 stars" }).count();
  const moves = () => page.locator("#game").evaluate((game) => game.eventCount);

  await upload(1, ann);
  await page.getByRole("switch", { name: "Light 5" }).click();
  await expect.poll(stars).toBe(1);
  await upload(2, bob);
  expect([await stars(), await moves()]).toEqual([0, 0]);
  await upload(3, ann);
  await expect.poll(async () => [await stars(), await moves()]).toEqual([1, 1]);
});

test("a race marks the lights that the ghost still has on", async () => {
  const page = await site.blank();
  await ann.build("--mode", "single");
  await page.goto(site.server.serve("/race/index.html", ann.read("dist-single/index.html")));
  const game = gameOn(await ready(page), "#game");
  const light = (number: number) => page.getByRole("switch", { name: `Light ${number}` });
  const marked = () =>
    game.element
      .getByRole("switch")
      .evaluateAll((lights) =>
        lights.flatMap((each, cell) =>
          getComputedStyle(each, "::after").content === "none" ? [] : [cell],
        ),
      );
  for (const number of [1, 1, 5]) await light(number).click();
  expect(await marked()).toEqual([]);
  await game.press("Race this run");
  await expect.poll(marked).toEqual([1, 3, 4, 5, 7]);
  expect(await game.said()).toBe("Restarted.");
  await light(9).click();
  await expect.poll(marked).toEqual([0, 4, 5, 7]);
});
