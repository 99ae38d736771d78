// What users stored with release 46b77c0 opens whole. stored.json was captured by a script that
// played that release's build in Chromium, and is never regenerated. Storage is only ever filled
// here, never read, and games are never found by a stored id, so that these tests hold for any
// later format.
//
// A scenario is the contents of storage. Each of its visits starts from those contents, opens one
// page, and has a field for each thing that must come back there.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import stored from "../release/46b77c0/stored.json";
import { standing } from "./support/arcade.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { named, useProfiles } from "./support/stored.js";

const { site, fill } = useProfiles();

type Game = ReturnType<typeof gameOn>;

const SCRIPTS = {
  "/games.js": readFileSync("test/release/e52722c/games.js", "utf8"),
  "/46b77c0/games.js": readFileSync("test/release/46b77c0/games.js", "utf8"),
};

/** Shorter than the default, so that one broken scenario does not use up its test's time. */
const eventually = <A>(read: () => Promise<A>) => expect.poll(read, { timeout: 10_000 });

const newTab = () =>
  site.blank({
    before: listenToGames,
    timezoneId: "UTC",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    allowed: /Service Worker registration blocked/,
  });

/** A visit with no `html` is to our own arcade page. */
const serve = ({ url, html, files }): string => {
  for (const [path, text] of Object.entries({ ...SCRIPTS, ...files }))
    site.server.serve(path, text);
  if (html) {
    const entries = ["colour-me", "snake-pit", "time-travel"].filter((tag) => html.includes(tag));
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    site.server.serve(url.split("?")[0], documentOf(html, entries), headers);
  }
  return site.server.origin + url;
};

/** A later release may add fields to a recording, but none that says who played it or with what help. */
const whose = ({ player, opponent, assisted, rewinds }) => ({
  player,
  opponent,
  assisted,
  rewinds,
});

const expectShown = async (game: Game, { recording, cursor, snapshot }) => {
  const shown = () =>
    game.element.evaluate(({ recording, cursor, snapshot, status }) => ({
      recording,
      cursor,
      snapshot,
      status,
    }));
  await eventually(shown).toMatchObject({ recording, cursor, snapshot, status: snapshot.status });
  expect(whose(await game.recording())).toEqual(whose(recording));
};

const eventsIn = (game: Game) => async () => (await game.recording()).events;

/** `counts` has the length of the log after each redo. One more redo must then add nothing. */
const expectRedo = async (game: Game, counts: number[], events: object[]) => {
  for (const count of [...counts, counts.at(-1)]) {
    await game.call("redo");
    expect(await game.get("eventCount")).toBe(count);
  }
  expect(await eventsIn(game)()).toEqual(events);
};

const expectBranches = async (page: Page, game: Game, branches) => {
  const debug = page.locator("time-travel");
  const items = debug.locator('[part~="branches"]').getByRole("listitem");
  const labels = branches.map(({ name, summary }) => `${name} ${summary}`);
  const texts = async () => (await items.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  await eventually(texts).toEqual(labels.map((label) => expect.stringContaining(label)));
  for (const [index, { events, restores }] of branches.entries()) {
    if (!events) continue;
    await items.getByRole("button", { name: labels[index] }).press("Enter");
    await eventually(eventsIn(game)).toEqual(events);
    if (!restores) continue;
    await debug.getByRole("button", { name: /^Restore .* as event/ }).press("Enter");
    await eventually(eventsIn(game)).toEqual(restores);
  }
};

/** Only the end of a game names its help, and compares it with the whole of its rival's run. */
const expectFinish = async (page: Page, game: Game, { events, status, help, ...shown }) => {
  await game.element.evaluate((game, events) => events.forEach((it) => game.dispatch(it)), events);
  const endings = async () =>
    (await heard(page, "game-over")).map(({ snapshot, help = [] }) => [snapshot.status, help]);
  await eventually(endings).toEqual([[status, help]]);
  if (shown.verdict)
    await eventually(() => game.part("outcome").innerText()).toContain(shown.verdict);
  if (shown.standing) await eventually(standing(page)).toBe(shown.standing);
};

/** The history may have more rows than the release listed, so each game is found by what it holds. */
const expectEarlier = async (game: Game, { status, eventCount, recording }) => {
  const isWanted = (row) =>
    isDeepStrictEqual(
      [row.status, row.eventCount, row.setup],
      [status, eventCount, recording.setup],
    );
  const find = async () => (await game.element.evaluate((game) => game.history())).find(isWanted);
  await eventually(find).toBeDefined();
  await game.call("bringBack", (await find()).id);
  await eventually(game.recording).toMatchObject(recording);
  // To go back to an unfinished game may count as an undo, but a finished one gains no help.
  if (status !== "playing") expect(whose(await game.recording())).toEqual(whose(recording));
};

/** A game between friends is still a recent game, but it now names its winner and is nobody's best. */
const listedToday = (list: string, texts: string[]): string[] =>
  texts.flatMap((text) => {
    if (text !== "Won in 7 moves Friend · 30 Jan") return [text];
    return list === "Recent games" ? ["Red won after 4 moves Friend · 30 Jan"] : [];
  });

const expectRecords = async (page: Page, records: Record<string, string[]>) => {
  for (const [name, texts] of Object.entries(records)) {
    const links = page
      .getByRole("list", { name, includeHidden: true })
      .getByRole("link", { includeHidden: true });
    const found = async () =>
      (await links.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
    await eventually(found).toEqual(listedToday(name, texts));
  }
};

/** Each record leads to its recording, which must be the one that the release showed there. */
const expectReplays = async (page: Page, game: Game, replays: object[]) => {
  const links = page
    .getByRole("list", { name: "Recent games", includeHidden: true })
    .getByRole("link", { includeHidden: true });
  // A game that the visit has just finished is among them, once the page has listed it.
  await eventually(() => links.count()).toBe(replays.length);
  const addresses = await links.evaluateAll((all) => all.map(({ href }) => href));
  for (const [index, recording] of replays.entries()) {
    await page.goto(addresses[index]);
    await eventually(game.recording).toMatchObject(recording);
  }
};

const expectResumed = async (page: Page, game: Game, { selector, resumes }) => {
  await page.locator(`${selector}[status]`).evaluate((game) => game.updateComplete);
  if (resumes) await expectShown(game, resumes);
  else expect(await game.get("eventCount")).toBe(0);
};

const expectVisit = async (page: Page, { localStorage, sessionStorage, visits }, visit) => {
  const game = gameOn(page, visit.selector);
  await fill(page, { localStorage, sessionStorage: visit.sessionStorage ?? sessionStorage });
  await page.goto(serve(visit));
  await expectResumed(page, game, visit);
  // By now a later release may have moved the scenario into its own format, so read that too.
  if (visit === visits[0]) {
    expect(await heard(page, "game-error")).toEqual([]);
    await page.reload();
    await expectResumed(page, game, visit);
  }
  if (visit.lead) await eventually(() => game.part("lead").innerText()).toBe(visit.lead);
  if (visit.title) await eventually(() => page.title()).toBe(visit.title);
  if (visit.records) await expectRecords(page, visit.records);
  if (visit.redo) await expectRedo(game, visit.redo, visit.redone);
  if (visit.branches) await expectBranches(page, game, visit.branches);
  if (visit.finish) await expectFinish(page, game, visit.finish);
  if (visit.save) await game.call("loadSaved").then(() => expectShown(game, visit.save));
  for (const earlier of visit.earlier ?? []) await expectEarlier(game, earlier);
  expect(await heard(page, "game-error")).toEqual([]);
  if (visit.replays) await expectReplays(page, game, visit.replays);
};

/** A profile costs far more than a page, so the scenarios share one. A failure names its visit. */
const expectAll = async (page: Page, scenarios) => {
  for (const scenario of scenarios) {
    for (const visit of scenario.visits) {
      await expectVisit(page, scenario, visit).catch((error) => {
        const name = [scenario.name, visit.name].filter(Boolean).join(", ");
        throw Object.assign(error, { message: `${name}: ${error.message}` });
      });
    }
  }
};

const elements = named(
  stored.elements,
  "tries before and after Restart",
  "branches from a fork and a skip",
  "a race",
  "a game that went on from src",
  "elements in shadow roots",
  "a kit game of version 1",
);

test("elements have their games, branches, saves and histories", async () =>
  expectAll(await newTab(), elements));

test("arcades have their games in progress and their records", async () => {
  const page = await newTab();
  await page.clock.setSystemTime(stored.now);
  await expectAll(page, stored.arcades);
});
