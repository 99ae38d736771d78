import { right } from "fp-ts/Either";
import { VirtualTimeScheduler } from "rxjs";
import { describe, expect, test, vi } from "vitest";
import { formatRecording } from "../../../src/core/index.js";
import { answeringWithText } from "../../../src/core/program/answers.js";
import { game as snakePit } from "../../../src/core/snake-pit/game.js";
import { withProgress } from "../../../src/effects/jobs.js";
import { PAUSE, pick, START, stripes, ticks, treadmill } from "../../support/games.js";
import { colourMeHarness, memoryStorage, snakePitHarness } from "../../support/harness.js";

const choose = (game, file) =>
  game.send("fileChosen", { text: right(typeof file === "string" ? file : JSON.stringify(file)) });

describe("a file that the player chooses", () => {
  const playing = () => {
    const game = colourMeHarness({ seed: "a", autosave: true });
    game.open(stripes(pick(1)));
    return game;
  };

  test("takes the board only when it has been replayed, as `open` does at once", () => {
    const game = playing();
    choose(game, stripes(pick(2), pick(3)));
    expect(game.recording()).toEqual(stripes(pick(1)));
    game.wait(0);
    expect([game.recording(), game.said()]).toEqual([stripes(pick(2), pick(3)), "opened"]);
    game.send("bringBack");
    expect(game.recording().events).toEqual([pick(1)]);
  });

  test("leaves the game playable if it fails, and takes the place of one chosen before", () => {
    const game = playing();
    choose(game, stripes(pick(3)));
    choose(game, "nonsense");
    game.wait(0);
    game.play(pick(2));
    expect(game.recording()).toEqual(stripes(pick(1), pick(2)));
    expect(game.heard("game-error")).toHaveLength(1);
  });

  test("is given up for a new game, from which the old one can be brought back", () => {
    const game = playing();
    choose(game, stripes(pick(3)));
    game.send("newGame");
    game.wait(0);
    expect([game.recording().events, game.timers()]).toEqual([[], 0]);
    game.send("bringBack");
    expect(game.recording()).toEqual(stripes(pick(1)));
  });

  test("does not cost the last ticks of the game if the page closes meanwhile", () => {
    const game = snakePitHarness({ seed: "a", autosave: true });
    game.play(START);
    game.wait(300);
    choose(game, treadmill());
    expect(game.reload().snapshot().ticks).toBe(3);
  });
});

describe("the autosave of a long game", () => {
  const LONG = 30_000;
  const opened = (attributes = {}, ...storages) => {
    const game = snakePitHarness(
      { seed: "a", autosave: true, clock: "manual", ...attributes },
      ...storages,
    );
    game.open(treadmill(START, ticks(LONG)));
    return game;
  };
  const resumedTicks = (game) => game.reload().snapshot().ticks;

  test("is written after the game is shown, and resumes whole", () => {
    const game = opened();
    expect([game.snapshot().ticks, resumedTicks(game)]).toEqual([LONG, 0]);
    game.wait(0);
    expect(game.reload().recording()).toEqual(game.recording());
    expect(game.timers()).toBe(0);
  });

  test("is written at once when the player leaves, and only once", () => {
    const game = opened();
    game.play(ticks(2));
    game.send("away");
    const { writes } = game.storage;
    game.wait(0);
    expect([game.storage.writes, resumedTicks(game)]).toEqual([writes, LONG + 2]);
  });

  /** Runs the scheduler's tasks one by one, until so many stages of the write are done. */
  const afterStages = (done) => {
    const [storage, tab] = [memoryStorage(), memoryStorage()];
    const game = opened({}, storage, tab);
    const changes = [
      vi.spyOn(storage, "setItem"),
      vi.spyOn(tab, "removeItem"),
      vi.spyOn(tab, "setItem"),
    ];
    const counts = () => changes.map(({ mock }) => mock.calls.length);
    while (counts().filter(Boolean).length < done) game.nextTask();
    return { game, counts: counts() };
  };
  const newTab = (game) => snakePitHarness({ seed: "a", autosave: true }, game.storage);

  test("changes storage once a task", () => {
    expect([1, 2, 3].map((done) => afterStages(done).counts)).toEqual([
      [1, 0, 0],
      [1, 1, 0],
      [1, 1, 1],
    ]);
  });

  test.each([1, 2, 3])("is this tab's to resume, if it leaves after %i stages", (done) => {
    const { game } = afterStages(done);
    game.send("away");
    const other = newTab(game);
    expect(other.snapshot().ticks).toBe(LONG);
    other.send("newGame");
    expect([resumedTicks(game), game.timers()]).toEqual([LONG, 0]);
  });

  test("outlasts a crash while the tab has no copy", () => {
    expect(resumedTicks(afterStages(2).game)).toBe(LONG);
  });

  test.each([1, 2])("gives way to a game that comes after %i stages", (done) => {
    const { game } = afterStages(done);
    game.open(treadmill(START, ticks(3)));
    game.wait(0);
    expect([resumedTicks(game), newTab(game).snapshot().ticks]).toEqual([3, 3]);
  });

  test("catches up with what was played while it was being made", () => {
    const game = opened();
    const { draft } = game.model().shared.saving;
    game.play(ticks(2), PAUSE);
    expect(game.model().shared.saving.draft).toBe(draft);
    game.wait(0);
    expect(game.reload().recording()).toEqual(game.recording());
  });

  test("does not land on top of the game that has replaced it", () => {
    const game = opened();
    game.open(treadmill(START, ticks(3)));
    game.wait(0);
    expect(resumedTicks(game)).toBe(3);
  });

  test("is finished on leaving, though the game is by then only being watched", () => {
    const game = opened({ readonly: true });
    game.send("seek", { index: Infinity });
    game.send("seek", { index: 0 });
    game.send("away");
    expect(game.reload().recording()).toEqual(game.recording());
  });

  test("goes under the key that it was played under", () => {
    const game = opened({ storageKey: "first" });
    game.set({ storageKey: "second" });
    game.wait(0);
    const stored = game.storage.getItem("rewind-arcade:snake-pit:autosave:first");
    expect(JSON.parse(stored).cursor).toBe(LONG + 1);
  });
});

test.each([
  [10, false],
  [20_000, true],
])("a replay of %i ticks reports rising progress: %s", (count, isReported) => {
  const scheduler = new VirtualTimeScheduler();
  // Each step of the work takes a millisecond.
  scheduler.now = () => scheduler.frame++;
  const text = right(formatRecording(treadmill(START, ticks(count))));
  const heard = [];
  withProgress(answeringWithText(snakePit, text), (answer) => answer, scheduler).subscribe((msg) =>
    heard.push(msg),
  );
  scheduler.flush();
  expect(heard.pop().right.value.cursor).toBe(count + 1);
  const shares = heard.map(({ share }) => share);
  expect(shares.some((share) => share > 0 && share < 1)).toBe(isReported);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
