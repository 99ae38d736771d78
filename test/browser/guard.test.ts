import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";

const site = useSite();

const MEMBERS = [
  "view stats panel outcome advice announce actions aspectRatio keysOn typed pointer subscriptions",
  "mount update rejects winner canvas.draw canvas.width keys.b local.update local.afterChange",
  "messages.sideWon messages.boardName messages.earlierLength",
].flatMap((names) => names.split(" "));

test("any member or message that throws gives one `game-error`, and the element carries on", async () => {
  site.server.serve("/game.js", readFileSync("test/browser/fixtures/throwing-game.js", "utf8"));
  const body = `<script type="module" src="/game.js"></script>
    <throwing-game controls="all"></throwing-game>`;
  const url = site.server.serve("/throwing.html", documentOf(body, []));
  const page = await site.blank({ before: listenToGames, allowed: /On purpose/ });
  const game = gameOn(page, "throwing-game");
  const results = {};
  for (const member of MEMBERS) {
    await page.goto(`${url}?throws=${member}`);
    await game.call("focus");
    await game.part("board").dispatchEvent("pointerdown", { isPrimary: true, bubbles: true });
    await page.keyboard.type("abczaa");
    await game.press("Earlier games");
    await game.part("history").getByRole("listitem").waitFor();
    await game.press("Close");
    await game.call("restart");
    await game.call("dispatch", { type: "add" });
    results[member] = {
      errors: (await heard(page, "game-error")).map(({ code }) => code),
      endings: (await heard(page, "game-over")).length,
      eventCount: (await heard(page, "game-change")).at(-1).cursor,
      isOverOnShow: await game.part("outcome").isVisible(),
    };
  }
  const expected = { errors: ["fault"], endings: 1, eventCount: 1, isOverOnShow: false };
  expect(results).toEqual(Object.fromEntries(MEMBERS.map((member) => [member, expected])));
});
