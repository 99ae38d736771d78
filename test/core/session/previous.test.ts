import { expect, test } from "vitest";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness } from "../../support/harness.js";

const inProgress = () => {
  const game = colourMeHarness({ autosave: true });
  game.send("save");
  game.send("newGame");
  game.open(stripes());
  game.play(pick(1), pick(2));
  return game;
};

const previousOf = (game) => game.model().previous;

const REPLACEMENTS = [
  ["New", (game) => game.send("newGame")],
  ["New, twice", (game) => (game.send("newGame"), game.send("newGame"))],
  ["Restart", (game) => game.send("restart")],
  ["Restart, then New", (game) => (game.send("restart"), game.send("newGame"))],
  ["Load", (game) => game.send("load")],
  ["Open", (game) => game.open("2x2:0112,3")],
];

test.each([
  ...REPLACEMENTS,
  ["a change of options", (game) => game.set({ rows: 5 })],
  ["the host's recording", (game) => game.set({ recording: stripes() })],
])("after %s, the very same game can be brought back", (_, replace) => {
  const game = inProgress();
  const { timeline } = game.playthrough();
  replace(game);
  expect([game.said(), previousOf(game).isOnOffer]).toEqual([expect.any(String), true]);
  game.send("bringBack");
  expect(game.playthrough().timeline).toBe(timeline);
  expect(game.recording()).toEqual(stripes(pick(1), pick(2)));
});

test.each(REPLACEMENTS)("and after %s and a reload", (_, replace) => {
  const game = inProgress();
  replace(game);
  const next = game.reload();
  expect(previousOf(next).isOnOffer).toBe(true);
  next.send("bringBack");
  expect(next.recording()).toEqual(stripes(pick(1), pick(2)));
});

test("bringing a game back keeps the one that it replaces in turn", () => {
  const game = inProgress();
  game.send("newGame");
  game.play(pick(0), pick(1));
  const second = game.recording();
  expect(previousOf(game).isOnOffer).toBeUndefined();
  game.send("bringBack");
  game.send("bringBack");
  expect(game.recording()).toEqual(second);
});

test("trying the same board another way, and then going back, is assisted", () => {
  const game = inProgress();
  game.send("restart");
  game.play(pick(3));
  game.send("bringBack");
  expect(game.recording()).toEqual({ ...stripes(pick(1), pick(2)), assisted: true });
});

test("a finished game is kept only until the next is played", () => {
  const game = inProgress();
  game.play(pick(3));
  game.send("newGame");
  expect(previousOf(game).playthrough).toBeDefined();
  game.play(pick(0), pick(1));
  const before = game.recording();
  game.send("bringBack");
  expect(game.recording()).toEqual(before);
});
