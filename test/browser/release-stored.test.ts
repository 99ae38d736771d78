// What users stored and shared with release d6d1629 opens whole. stored.json was captured by a
// script that played that release's build in Chromium, and is never regenerated.

import { describe, expect, test } from "vitest";
import stored from "../release/stored.json";
import { ready, storedData, switchTo } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { gamesReady } from "./support/site.js";
import { expectGame, named, savesIn, useProfiles } from "./support/stored.js";

const { site, visit, gallery, profileWith } = useProfiles();

const elements = named(stored.elements, "the second ColourMe with no id", "SnakePit on a level");

test.for(elements)("$name resumes, and loads its save", async (each) => {
  const pageWith = async (storage: object) => {
    const page = await profileWith(storage);
    await page.goto(site.server.serve(each.path, documentOf(each.html)));
    await gamesReady(page);
    return page;
  };
  await expectGame(await pageWith(each.storage), each.autosave, "[autosave]");
  const page = await pageWith(savesIn(each.storage));
  await gameOn(page, "[autosave]").call("loadSaved");
  await expectGame(page, each.save, "[autosave]");
});

describe("the arcade page", () => {
  const { storage, places, records, opened } = stored.page;
  const KEY = "rewind-arcade:page";
  /** In that release the bare address was ColourMe's. */
  const addressToday = (address: string) => address || "?game=colour-me";

  test("resumes each preset and daily board, under the player's name", async () => {
    const page = await profileWith(storage);
    for (const { address, autosave, save } of places) {
      // SnakePit now starts a newcomer on another preset than it did.
      const preset = addressToday(address).replace(
        /=snake-pit$/,
        "=snake-pit&preset=classic-apples-normal",
      );
      await expectGame(await visit(page, preset), autosave);
      if (!save) continue;
      const saved = await visit(await profileWith(savesIn(storage)), preset);
      await gameOn(saved).call("loadSaved");
      await expectGame(saved, save);
    }
    expect(await page.title()).toContain(stored.page.player);
  });

  // ColourMe's oldest two are not among its last ten, so they are listed only as a best and a daily result.
  test.for(["colour-me", "snake-pit"])("lists every record of %s, to watch", async (game) => {
    const page = await visit(await profileWith(storage), `?game=${game}&daily=2027-01-31`);
    const own = records.filter(({ recording }) => recording.game === game);
    const addresses = [];
    for (const { packed } of own)
      addresses.push(await page.locator(`a[href$="#${packed}"]`).first().getAttribute("href"));
    for (const [index, { recording, end }] of own.entries()) {
      await visit(page, addresses[index]);
      await expect.poll(gameOn(page).recording).toMatchObject(recording);
      expect(await gameOn(page).get("readonly")).toBe(true);
      await gameOn(page).call("seek", Infinity);
      await expectGame(page, { recording, snapshot: end });
    }
  });

  test("gives the bests their stars", async () => {
    const page = await visit(await profileWith(storage), "?game=colour-me");
    await page.getByRole("link", { name: "Small 3 of 3 stars" }).waitFor();
    await switchTo(page, "SnakePit");
    await page.getByRole("link", { name: "Small 3 of 3 stars" }).waitFor();
    await page.getByText("3 of 33 stars").waitFor();
  });

  test("offers in its gallery the game that was in progress at the bare address", async () => {
    const { autosave } = places.find(({ address }) => address === "");
    const page = await gallery(await profileWith(storage));
    await page.getByRole("link", { name: "ColourMe", exact: true }).click();
    await expectGame(await ready(page), autosave);
  });

  test("knows a game that came from a file, and keeps its records when it adds that one", async () => {
    const page = await visit(await profileWith(storage), addressToday(opened.address));
    const before = JSON.parse(storage[KEY]);
    await gameOn(page).call("dispatch", opened.lastMove);
    await expect
      .poll(async () => (await storedData(page)).games)
      .toContainEqual(expect.objectContaining({ preset: "classic", status: "won", aid: "opened" }));
    const after = await storedData(page);
    expect(after.player).toBe(before.player);
    // The new game may push one of the last ten out, but never a best or a daily result.
    for (const entry of before.games.filter(({ preset }) => preset !== "small-relaxed"))
      expect(after.games).toContainEqual(expect.objectContaining(entry));
  });
});

test.for(stored.links)("a $game link opens: $way", async (link) => {
  const page = await visit(await profileWith(), link.address);
  const game = gameOn(page);
  await expectGame(page, link);
  expect(await game.get("readonly")).toBe(link.readonly);
  if (link.ghost) {
    const ghost = await game.element.evaluate(async (race) => (await fetch(race.ghost)).json());
    expect(ghost).toMatchObject(link.ghost);
    await game.part("lead").waitFor();
  } else if (link.way === "race") await page.getByText(/rival/i).first().waitFor();
  if (link.end) {
    await game.call("seek", Infinity);
    expect(await game.snapshot()).toMatchObject(link.end);
  }
});
