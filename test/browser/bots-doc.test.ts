// Runs each example of docs/guides/bots.md as a reader would.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { useSite } from "./support/site.js";

const project = useProject("docs/guides/bots.md");
const site = useSite(() => ({ "/project/": project.folder }));

test("the tournament is 20 lines, prints what the page says, and leaves a loss for the debugger", async () => {
  expect(project.read("tournament.js").trimEnd().split("\n")).toHaveLength(20);
  const [, output] = /```text\n(.*?)```/s.exec(readFileSync("docs/guides/bots.md", "utf8"));
  expect(await project.node("tournament.js")).toEqual({ code: 0, output });

  const page = await site.blank();
  await page.goto(`${site.server.origin}/project/worst.html`);
  await expect.poll(gameOn(page).status).toBe("lost");
  await page.locator("time-travel").getByRole("button", { name: "Step back" }).click();
  await expect.poll(() => gameOn(page).get("cursor")).toBe(24);
});

test("the bot wins a game against the real clock", async () => {
  const page = await site.open(
    '<snake-pit seed="bot" rows="20" cols="20" apples="5" tick-ms="10"></snake-pit>',
  );
  await page.addScriptTag({ content: project.read("bot.js"), type: "module" });
  const game = gameOn(page);
  await game.button("Start").click();
  await expect.poll(game.status).toBe("won");
});

test("the bot keeps off the walls", async () => {
  const page = await site.open('<snake-pit seed="test" clock="manual"></snake-pit>');
  await page.addScriptTag({ content: project.read("bot.js"), type: "module" });
  const status = await gameOn(page).element.evaluate(async (game) => {
    game.dispatch({ type: "start" });
    while (game.status === "playing") game.dispatch({ type: "tick" });
    return game.status;
  });
  expect(status).toBe("won");
});
