import { right } from "fp-ts/Either";
import { VirtualTimeScheduler } from "rxjs";
import { describe, expect, test } from "vitest";
import { formatRecording, snakePit } from "../../../src/core/index.js";
import { GAME } from "../../../src/core/game/definition.js";
import { openRecordingText } from "../../../src/core/log/tree-file.js";
import { inSlicesWithProgress } from "../../../src/effects/jobs.js";
import { pick, START, stripes, ticks, treadmill } from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";
import { sendTo } from "../../support/messages.js";

/** The feature listens to the element for a drop, and this stands in for the listener. */
const choose = (game, file) => {
  const text = right(typeof file === "string" ? file : JSON.stringify(file));
  sendTo(game, "files", { type: "chosen", text });
};

describe("a file that the player chooses", () => {
  const playing = async () => {
    const game = await colourMeHarness({ seed: "a", autosave: true, controls: "all" }).settle();
    game.open(stripes(pick(1)));
    return game;
  };

  test("takes the board only when it has been replayed, as `open` does at once", async () => {
    const game = await playing();
    choose(game, stripes(pick(2), pick(3)));
    expect(game.recording()).toEqual(stripes(pick(1)));
    game.wait(0);
    expect([game.recording(), game.said()]).toEqual([stripes(pick(2), pick(3)), "opened"]);
    await game.send("bringBack").settle();
    expect(game.recording().events).toEqual([pick(1)]);
  });

  test("leaves the game playable if it fails, and takes the place of one chosen before", async () => {
    const game = await playing();
    choose(game, stripes(pick(3)));
    choose(game, "nonsense");
    game.wait(0);
    game.play(pick(2));
    expect(game.recording()).toEqual(stripes(pick(1), pick(2)));
    expect(game.heard("game-error")).toHaveLength(1);
  });

  test("is given up for a new game, from which the old one can be brought back", async () => {
    const game = await playing();
    choose(game, stripes(pick(3)));
    game.send("newGame");
    await game.settle();
    expect([game.recording().events, game.timers()]).toEqual([[], 0]);
    await game.send("bringBack").settle();
    expect(game.recording()).toEqual(stripes(pick(1)));
  });

  test("does not cost the last ticks of the game if the page closes meanwhile", async () => {
    const game = await snakePitHarness({ seed: "a", autosave: true, controls: "all" }).settle();
    game.play(START);
    game.wait(300);
    choose(game, treadmill());
    expect((await game.reload()).snapshot().ticks).toBe(3);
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
  inSlicesWithProgress(
    openRecordingText("a", snakePit[GAME], text),
    (answer) => answer,
    scheduler,
  ).subscribe((msg) => heard.push(msg));
  scheduler.flush();
  expect(heard.pop().right.cursor).toBe(count + 1);
  const shares = heard.map(({ share }) => share);
  expect(shares.some((share) => share > 0 && share < 1)).toBe(isReported);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
