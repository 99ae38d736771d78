import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { parseRecording, replay, verify } from "../../src/core/index.js";
import cases from "../cases/files.json";
import { rightOf } from "../support/either.js";
import { pick, stripes, treadmill } from "../support/games.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { gamesReady, useSite } from "./support/site.js";
import { FORGIVING, sweepToWin } from "./support/steering.js";

const site = useSite();
const { text: classicSave, snapshot: classicSnapshot } = cases[0];

const downloaded = async (page, game, name: string) => {
  const [download] = await Promise.all([page.waitForEvent("download"), game.press(name)]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
};

test("games played with real keys and the real clock replay to the same snapshot in Node", async () => {
  const page = await site.open(
    '<colour-me controls="all"></colour-me><snake-pit controls="all"></snake-pit>',
  );
  const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
  await flood.call("focus");
  await page.keyboard.type("1234561u5432");
  await snake.set({ recording: FORGIVING });
  await snake.call("focus");
  await sweepToWin(page, snake.status);
  for (const game of [flood, snake]) {
    const recording = rightOf(
      parseRecording((await downloaded(page, game, "Recording (.json)")).text),
    );
    expect(recording.checks.length).toBeGreaterThan(5);
    expect(rightOf(verify(recording))).toEqual(await game.snapshot());
  }
});

test.each([
  ["UTF-8", Buffer.from(classicSave)],
  ["Notepad's UTF-16", Buffer.from(`\ufeff${classicSave.replaceAll("\n", "\r\n")}`, "utf16le")],
])(
  "Open reads a classic save in %s, and both classic files download exactly",
  async (_, buffer) => {
    const page = await site.open('<colour-me controls="files"></colour-me>');
    const game = gameOn(page);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open")]);
    await chooser.setFiles({ name: "save.txt", mimeType: "text/plain", buffer });
    await expect.poll(game.snapshot).toEqual(classicSnapshot);
    await game.call("dispatch", pick(3));
    expect(await downloaded(page, game, "Board for the Java game")).toEqual({
      name: "restartGame.txt",
      text: classicSave,
    });
    const { connected, cells } = await game.snapshot();
    expect(await downloaded(page, game, "Position for the Java game")).toEqual({
      name: "currentGameState.txt",
      text: `false false 16 ${connected}\n${[...cells].join(" ")}\n`,
    });
  },
);

test("a dropped file opens, and a bad one leaves the game in progress", async () => {
  const page = await site.open('<colour-me controls="files"></colour-me>');
  const game = gameOn(page);
  const drop = (text: string) =>
    game.element.evaluate((element, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "game.json"));
      return !element.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, text);
  await expect.poll(() => drop(JSON.stringify(stripes(pick(1))))).toBe(true);
  await expect.poll(game.snapshot).toEqual(replay(stripes(pick(1))));
  await drop("");
  expect(await game.part("error").innerText()).toBe("The file is empty.");
  expect(await game.recording()).toEqual(stripes(pick(1)));
});

test("with autosave, a reload in mid-run resumes the snake, paused, with no tick lost", async () => {
  const page = await site.open("<snake-pit autosave autofocus></snake-pit>");
  const game = gameOn(page);
  await game.call("open", JSON.stringify(treadmill()));
  await page.evaluate(() =>
    addEventListener(
      "pagehide",
      () => (sessionStorage.ticks = document.querySelector("snake-pit").snapshot.ticks),
    ),
  );
  await page.keyboard.press("Space");
  await expect.poll(async () => (await game.snapshot()).ticks).toBeGreaterThan(2);
  await page.reload();
  await gamesReady(page);
  expect(await game.snapshot()).toMatchObject({
    status: "paused",
    ticks: Number(await page.evaluate("sessionStorage.ticks")),
  });
});

test("elements on one page keep their own saves, with an id or without", async () => {
  const page = await site.open(
    '<colour-me id="a" autosave></colour-me>'.concat("<colour-me autosave></colour-me>".repeat(2)),
  );
  const boards = () =>
    page.locator("colour-me").evaluateAll((games) => games.map((game) => game.snapshot.cells));
  const before = await boards();
  await page.reload();
  await gamesReady(page);
  expect([new Set(before).size, await boards()]).toEqual([3, before]);
});

test("a game that a page removes, after moving to another path, is saved under its own key", async () => {
  const page = await site.open('<snake-pit autosave clock="manual"></snake-pit>'.repeat(2));
  const path = await page.evaluate(() => location.href);
  await page
    .locator("snake-pit")
    .last()
    .evaluate((game) => {
      game.dispatch({ type: "start" });
      history.pushState(null, "", "/elsewhere");
      game.remove();
    });
  await page.goto(path);
  await gamesReady(page);
  const logs = await page.$$eval("snake-pit", (games) =>
    games.map((game) => game.recording.events),
  );
  expect(logs).toEqual([[], [{ type: "start" }]]);
});

test("a file input in a slot is the host's", async () => {
  const page = await site.open(
    '<colour-me controls="all"><input type="file" slot="actions"></colour-me>',
  );
  const file = { name: "receipt.txt", mimeType: "text/plain", buffer: Buffer.from("Paid") };
  await page.locator("[slot]").setInputFiles(file);
  expect(await page.locator("[slot]").inputValue()).toContain("receipt.txt");
});

test("a file whose checks fail gets plain words for the player, and the events for the page", async () => {
  const page = await site.open('<colour-me controls="files"></colour-me>', {
    before: listenToGames,
  });
  const game = gameOn(page);
  const edited = { ...stripes(pick(1)), checks: [{ at: 1, hash: "00000000" }] };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open")]);
  const buffer = Buffer.from(JSON.stringify(edited));
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
  expect(await game.part("error").innerText()).toMatch(
    /^This game plays differently here.*edited\.$/,
  );
  expect(await heard(page, "game-error")).toMatchObject([
    { code: "check-failed", message: expect.stringContaining("between events 0 and 1") },
  ]);
});
