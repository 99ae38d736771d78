// Which games count as helped, as the player moves between them.

import { expect, test } from "vitest";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness } from "../../support/harness.js";
import { advance, visit } from "./support.js";

const LOSE = [pick(2), pick(3), pick(2), pick(3)];
const WIN = [pick(1), pick(2), pick(3)];

const help = (game) => game.playthrough().help;
const back = (game, id) => game.send("bringBack", { id });

test("to look at an older try is no help", () => {
  const game = visit();
  game.open(stripes());
  game.play(...LOSE);
  const old = game.playthrough().id;
  game.send("restart");
  game.play(pick(1));
  const now = game.playthrough().id;
  back(game, old);
  back(game, now);
  expect(help(game)).toEqual([]);
});

test("a hint outlasts Back to the end and Restart", () => {
  const game = visit();
  game.open(stripes());
  game.play(...LOSE);
  expect(game.snapshot().status).toBe("lost");
  game.send("seek", { index: 0 });
  game.send("playOn");
  game.send("hint");
  game.send("toEnd");
  game.send("restart");
  expect(help(game)).toContain("hint");
});

test("the solver's route outlasts bringing back a finished try", () => {
  const game = visit();
  game.open(stripes());
  game.play(...LOSE);
  game.send("restart");
  game.send("startPilot");
  game.play(...WIN);
  expect(help(game)).toEqual(["solver"]);
  game.send("bringBack", { isUrgent: true });
  game.send("restart");
  expect(help(game)).toContain("solver");
});

test("a hint outlasts opening its board again", () => {
  const game = visit();
  game.open(stripes());
  game.send("hint");
  game.play(pick(1));
  game.open(stripes());
  expect(help(game)).toContain("hint");
});

test("a hint outlasts undoing a restart", () => {
  const game = advance(colourMeHarness(), 1);
  game.send("restart");
  game.send("hint");
  game.send("undo");
  expect(game.playthrough().cursor).toBe(1);
  expect(help(game)).toContain("hint");
});

test("a hint in one tab outlasts a move in another", () => {
  const first = advance(visit(), 3);
  visit({}, first.storage).send("hint");
  const again = advance(first, 1).reload();
  again.send("restart");
  expect(help(again)).toEqual(["hint"]);
});

test.each(["saved", "loaded"])(
  "without autosave, to lose from a game that was just %s, reload and Load is an undo",
  (way) => {
    let game = colourMeHarness({ recording: stripes(pick(2)) });
    game.send("save");
    if (way === "loaded") {
      game = game.reload();
      game.send("load");
      expect(help(game)).toEqual([]);
    }
    game.play(...LOSE.slice(1));
    const again = game.reload();
    again.send("load");
    expect(again.recording()).toEqual({ ...stripes(pick(2)), assisted: true });
  },
);

test.each([true, false])("a hint before any move outlasts New, with autosave %s", (autosave) => {
  const game = advance(colourMeHarness({ autosave }), 1);
  ["restart", "hint", "newGame", "bringBack"].forEach((type) => game.send(type));
  expect([game.playthrough().cursor, help(game)]).toEqual([1, ["hint"]]);
});

test("a game knows whether its moves came from a file or a save, after a reload too, until a restart", () => {
  const game = visit();
  const isBorrowed = (each = game) => each.playthrough().isBorrowed;
  game.open(stripes());
  game.play(pick(2));
  expect(isBorrowed()).toBe(false);
  game.send("save");
  game.send("load", { isUrgent: true });
  expect(isBorrowed()).toBe(true);
  game.open(stripes(pick(1)));
  game.play(pick(2));
  const reloaded = visit({}, game.storage);
  expect([isBorrowed(), isBorrowed(reloaded)]).toEqual([true, true]);
  reloaded.send("restart");
  expect(isBorrowed(reloaded)).toBe(false);
});
