import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkGame, draw, seeded } from "../../../src/core/kit.js";
import { coveredSeat, seatToUncover } from "../../../src/core/session/viewer.js";
import { leftOf, rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { add, counting, secretive } from "../../support/seated-games.js";

const move = (game) => game.send("input", { event: add(1) });
const seated = (seats, attributes = {}, goal = 100) =>
  harness(secretive({}, goal))({ seats, ...attributes });

/** The secrets that are anywhere in the view's context. */
const secretsShown = (game) => [
  ...new Set(JSON.stringify(game.context() ?? "").match(/secret-\d/g)),
];
const shown = (game) => [coveredSeat(game.session()), secretsShown(game)];

test("the view gets one seat's view, and no state, setup or seed", () => {
  const game = seated("easy human");
  game.wait(400);
  expect(["state", "setup", "seed"].filter((name) => name in game.context())).toEqual([]);
  expect(game.context()).toMatchObject({ seat: 1, snapshot: { word: "secret-1" } });
  expect(game.context().move).toEqual({
    seat: 0,
    before: { total: 0, word: "secret-1" },
    moments: [{ type: "added", isPublic: true }],
  });
  expect(move(game).context().move).toMatchObject({ seat: 1, event: add(1) });
  expect(secretsShown(game)).toEqual(["secret-1"]);
});

test("a ghost is seen as the seat would see it", async () => {
  const rules = secretive({ score: ({ total }) => total });
  const ghost = move(harness(rules)({ seats: "human easy" })).recording();
  const game = await harness(rules)({ seats: "human easy", ghost }).settle();
  expect(game.context().race.ghostAtEnd).toEqual({ total: 1, word: "secret-0" });
  expect(game.context().race).not.toHaveProperty("lead");
  expect(secretsShown(game)).toEqual(["secret-0"]);
});

test("a misspelt playerView is refused", () => {
  expect(() => secretive({ playerView: undefined, playerview: () => ({}) })).toThrow(
    "Call it playerView",
  );
});

test("a debugger counts as a hint until the game has ended, and only if there are secrets", () => {
  const helpAfterLook = (game) =>
    game.send("inspect", { isInspected: true }).send("inspect", { isInspected: false }).tree().line
      .help;
  expect(helpAfterLook(seated("human easy"))).toEqual(["hint"]);
  expect(helpAfterLook(move(seated("human easy", {}, 1)))).toEqual([]);
  expect(helpAfterLook(harness(secretive({ playerView: undefined }))({}))).toEqual([]);
});

describe("between people", () => {
  test("the board is covered until the next one takes the device, and takes no move meanwhile", () => {
    const game = seated("human easy human");
    expect(shown(move(game))).toEqual([0, []]);
    expect(game.tree().cursor).toBe(0);
    expect(shown(game.send("uncover"))).toEqual([undefined, ["secret-0"]]);
    expect(shown(move(game)), "while the computer thinks").toEqual([undefined, ["secret-0"]]);
    game.wait(400);
    expect(shown(game)).toEqual([2, []]);
    expect(shown(game.send("uncover"))).toEqual([undefined, ["secret-2"]]);
  });

  test("nobody can lift the cover while the computer is to move", () => {
    const game = seated("easy human human").send("uncover");
    expect([seatToUncover(game.session()), secretsShown(game)]).toEqual([undefined, []]);
    game.wait(400);
    expect(shown(game.send("uncover"))).toEqual([undefined, ["secret-1"]]);
  });

  test("an undo at the cover does not show the last person's hand", () => {
    const game = move(seated("human human").send("uncover"));
    expect(shown(game.send("undo"))).toEqual([0, []]);
  });

  test.each(["restart", "newGame"])("%s covers the board, even for the same seat", (type) => {
    const game = move(move(seated("human human").send("uncover")).send("uncover")).send("uncover");
    expect(shown(game.send(type))).toEqual([0, []]);
  });

  test("a reload covers the board", async () => {
    const game = move((await seated("human human", { autosave: true }).settle()).send("uncover"));
    expect(shown(await game.send("uncover").reload())).toEqual([1, []]);
  });

  test("a finished game can be looked through, until someone plays on in it", () => {
    const game = move(move(seated("human human", {}, 2).send("uncover")).send("uncover"));
    expect(shown(game)).toEqual([undefined, ["secret-1"]]);
    expect(shown(game.send("seek", { index: 0 }))).toEqual([undefined, ["secret-0"]]);
    expect(shown(game.send("playOn"))).toEqual([0, []]);
  });

  test("whatever is pressed, another hand never appears without the cover being lifted", () => {
    const step = fc.constantFrom(
      "move",
      "move",
      "uncover",
      "uncover",
      "wait",
      "undo",
      "redo",
      "restart",
      "newGame",
      "back",
      "toEnd",
    );
    const seats = fc.constantFrom("human human", "easy human human", "human easy human easy");
    fc.assert(
      fc.property(seats, fc.array(step, { minLength: 30, maxLength: 60 }), (list, steps) => {
        const game = seated(list, {}, 1000);
        let allowed = [];
        for (const type of steps) {
          const covered = coveredSeat(game.session());
          if (covered !== undefined) allowed = type === "uncover" ? [`secret-${covered}`] : [];
          if (type === "move") move(game);
          else if (type === "wait") game.wait(400);
          else if (type === "back") game.send("seek", { index: game.tree().cursor - 1 });
          else game.send(type);
          expect(allowed).toEqual(expect.arrayContaining(secretsShown(game)));
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("the seed", () => {
  const LONG = /^128-[0-9a-f]{32}$/;

  test("of a random deal, and the one in its setup, have 128 bits", () => {
    const { seed, setup } = seated("human easy").recording();
    expect([seed, setup.seed]).toEqual([expect.stringMatching(LONG), expect.stringMatching(LONG)]);
    expect(rightOf(secretive().deal(seed))).toEqual(setup);
    expect(setup.seed).not.toBe(seed);
  });

  test("loses none of them on the way to the generator", () => {
    // The generator is linear, so it keeps every bit exactly if the states of 128 one-bit seeds are independent.
    const basis: bigint[] = [];
    for (let bit = 0n; bit < 128n; bit++) {
      const { seed } = rightOf(
        secretive().deal(`128-${(1n << bit).toString(16).padStart(32, "0")}`),
      );
      const state = seeded(seed).reduce((all, word) => (all << 32n) | BigInt(word >>> 0), 0n);
      const rest = basis.reduce((left, each) => ((left ^ each) < left ? left ^ each : left), state);
      if (rest) basis.push(rest);
    }
    expect(basis).toHaveLength(128);
  });

  test("stays as it was in a game that hides nothing", () => {
    const open = secretive({ playerView: undefined });
    expect(rightOf(open.deal("a")).seed).toBe("e40c292c");
    expect(harness(counting())().recording().seed.length).toBeLessThan(15);
  });

  test("deals the same in every release", () => {
    const { seed } = rightOf(secretive().deal("a"));
    expect([seed, draw(seeded(seed), 1_000_000)[0]]).toMatchInlineSnapshot(`
      [
        "128-1ffbabfece392cf8d2e58d0a389f5530",
        891571,
      ]
    `);
  });
});

describe("no search peeks", () => {
  test("so there is none without guess, and the computer says so and plays on", () => {
    const rules = secretive({ guess: undefined });
    expect(() => rules.bestMove(rules.init({ players: 2 }))).toThrow("bestMove needs guess");
    const game = harness(rules)({ seats: "hard human" });
    game.wait(400);
    expect(game.heard("game-error")).toMatchObject([
      { message: expect.stringMatching(/needs guess/) },
    ]);
    expect(game.tree().cursor).toBe(1);
  });

  test("so a solver of the author's own is refused", () => {
    expect(() => secretive({ solve: function* () {} })).toThrow(/^solve cannot go with playerView/);
  });

  test.each([
    [(state) => ({ ...state, words: state.words.toReversed() }), "the playerView of seat 0"],
    [(state) => ({ ...state, turn: 1 }), "whose turn it is"],
    [(state) => ({ ...state, ticks: 1 }), "the moves of seat 0"],
  ])(
    "and checkGame refuses a guess that the guesser could tell from the truth: %#",
    (guess, what) => {
      const moves = ({ ticks }) => (ticks ? [add(1)] : [add(1), add(2)]);
      expect(leftOf(checkGame(secretive({ guess, moves }), { games: 2 }))).toMatchObject({
        law: "fair",
        message: expect.stringContaining(`guess changes ${what}`),
      });
    },
  );

  test("and checkGame passes a fair one, for eight", () => {
    expect(
      rightOf(checkGame(secretive(), { games: 3, options: { players: 8 } })).reached,
    ).toContain("won");
  });
});

test.each([
  [
    { winner: ({ status }) => (status === "won" ? 2 : undefined) },
    "playable",
    /a seat from 0 to 1/,
  ],
  [{ turn: ({ total }) => total }, "playable", /turn gives/],
  [
    { playerView: ({ words }) => ({ words: new Set(words) }) },
    "json",
    /playerView is not plain JSON/,
  ],
  [
    { playerView: (state, seat) => ({ first: [state.words][seat][0] }) },
    "total",
    /playerView throws/,
  ],
])("checkGame holds every seat to the laws: %#", (members, law, message) => {
  expect(leftOf(checkGame(secretive(members), { games: 2 }))).toMatchObject({
    law,
    message: expect.stringMatching(message),
  });
});
