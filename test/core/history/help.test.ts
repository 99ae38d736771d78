// Which games count as helped, as the player moves between them.

import { describe, expect, test } from "vitest";
import { corner, pick, START, stripes, ticks, turn } from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";
import { advance, visit } from "./support.js";

const LOSE = [pick(2), pick(3), pick(2), pick(3)];
const WIN = [pick(1), pick(2), pick(3)];

const help = (game) => game.tree().line.help;
const back = (game, id?) => game.send("bringBack", { id }).settle();

describe.each([{ autosave: true }, { autosave: false }])("with %j", (attributes) => {
  test("to look at an older try is no help", async () => {
    const game = (await visit(attributes)).open(stripes()).play(...LOSE);
    const old = game.tree().line.gameId;
    const now = game.send("restart").play(pick(1)).tree().line.gameId;
    await back(await back(game, old), now);
    expect([game.tree().cursor, help(game)]).toEqual([1, []]);
  });

  test.each([
    ["an unfinished game", [pick(1), pick(2)], true],
    ["but not a finished one", WIN, undefined],
  ])(
    "to go back after trying the board another way is an undo: %s",
    async (_, events, assisted) => {
      const game = (await visit({ ...attributes, recording: stripes() })).play(...events);
      await back(game.send("restart").play(pick(3)));
      expect(game.recording()).toEqual({ ...stripes(...events), assisted });
    },
  );

  test("a hint stays with its own try, and not with the board", async () => {
    const game = advance(await visit(attributes), 1);
    await game.send("hint").settle();
    expect(help(game.send("restart"))).toEqual([]);
    expect(help(await back(game.send("newGame")))).toEqual(["hint"]);
  });
});

test("a try that was left by Restart in the middle of a write is not taken for undone", async () => {
  const game = advance(await visit(), 3)
    .send("restart")
    .send("newGame");
  const again = await back(await (await game.settle()).reload());
  expect([again.tree().cursor, help(again)]).toEqual([3, []]);
});

test("a hint outlasts a reload, and Restart after that is clean", async () => {
  const game = await advance(await visit(), 2)
    .send("hint")
    .settle();
  const again = await game.reload();
  expect([help(again), help(again.send("restart"))]).toEqual([["hint"], []]);
});

test.each(["saved", "loaded"])(
  "without autosave, to lose from a game that was just %s, reload and Load is an undo",
  async (way) => {
    let game = await colourMeHarness({ recording: stripes(pick(2)) })
      .send("save")
      .settle();
    if (way === "loaded") {
      game = await (await game.reload()).send("load").settle();
      expect(help(game)).toEqual([]);
    }
    const again = await (await game.play(...LOSE.slice(1)).reload()).send("load").settle();
    expect(again.recording()).toEqual({ ...stripes(pick(2)), assisted: true });
  },
);

test("with autosave, to save, lose, reload and Load is an undo", async () => {
  const game = await snakePitHarness({
    recording: corner(START),
    autosave: true,
    clock: "manual",
  }).settle();
  const again = await game.send("save").play(turn("down"), ticks(9)).send("newGame").reload();
  expect((await again.send("load").settle()).recording()).toEqual({
    ...corner(START),
    assisted: true,
  });
});

test("Load of a line that has gone on to a clean win leaves that win clean", async () => {
  const game = (await visit({ recording: stripes() }))
    .play(pick(1))
    .send("save")
    .play(pick(2), pick(3));
  expect(help(await game.send("load").settle())).toEqual(["undo"]);
  const again = await back(await game.send("newGame").reload());
  expect(again.recording()).toEqual(stripes(...WIN));
});

test("a game knows whether its moves came from a file, after a reload too, until a restart", async () => {
  const game = (await visit()).open(stripes()).play(pick(2));
  const isFromFile = (each) => each.tree().line.isFromFile;
  expect(isFromFile(await game.send("save").send("load").settle())).toBe(false);
  const again = await game
    .open(stripes(pick(1)))
    .play(pick(2))
    .reload();
  expect([isFromFile(again), isFromFile(again.send("restart"))]).toEqual([true, false]);
});
