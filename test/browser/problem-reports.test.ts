// From a player's fault to the debugger, by way of the clipboard.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const open = async (options: object) => {
  const page = await site.open(
    `<script type="module">
      import { defineElement, defineGame, html, object, variants } from "/cdn/kit.js";
      const game = defineGame({
        name: "three",
        setup: object({}),
        event: variants({ add: {} }),
        deal: () => ({}),
        init: () => ({ status: "playing", count: 0 }),
        update: ({ count }) => (count < 2 ? { status: "playing", count: count + 1 } : count.no.such),
      });
      defineElement("three-game", game, { view: ({ state }) => html\`\${state.count}\`, keys: { a: { type: "add" } } });
    </script>
    <three-game id="game"></three-game><time-travel for="game"></time-travel>`,
    { entries: ["time-travel"], allowed: /such|clipboard/, ...options },
  );
  const game = gameOn(page, "three-game");
  await game.call("focus");
  await page.keyboard.type("aaa");
  return { page, game };
};

test("a report is copied, and the debugger's Paste opens it at the fault", async () => {
  const { page, game } = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => history.replaceState(null, "", "?token=secret#more"));
  await game.press("Report a problem");
  await expect.poll(game.said).toMatch(/met a fault.*The report is copied/);
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/^Problem report for three\n.*\nPage: http:\S+\.html\n/);

  await game.press("Restart");
  await page.getByRole("button", { name: "Paste" }).click();
  await expect
    .poll(() => page.locator("time-travel [role=alert]").allInnerTexts())
    .toEqual([expect.stringContaining("The rules throw at event 3")]);
  expect((await game.snapshot()).count).toBe(2);
});

test("with no clipboard the report is downloaded, and Paste says what to do", async () => {
  const { page, game } = await open({ before: () => delete Navigator.prototype.clipboard });
  const [file] = await Promise.all([page.waitForEvent("download"), game.press("Report a problem")]);
  expect(file.suggestedFilename()).toBe("three-report.txt");
  expect(readFileSync(await file.path(), "utf8")).toContain(
    '"events":[{"type":"add","times":2},{"type":"add"}]',
  );
  await expect.poll(game.said).toMatch(/The report is downloaded/);
  await page.getByRole("button", { name: "Paste" }).click();
  await page.getByText("Save the text as a file").waitFor();
});
