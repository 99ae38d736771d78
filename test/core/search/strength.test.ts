import { expect, test } from "vitest";
import { drop, four, start } from "../../../examples/four/rules.js";
import {
  atLevel,
  atRandom,
  breakthrough,
  chess,
  dotsAndBoxes,
  forwardStepper,
  ownBoxes,
  pawnRace,
  playOut,
  seatRules,
  shareOfPoints,
} from "../../support/opponent-games.js";
import { go, goGame } from "../../support/searchable-games.js";

const [easy, normal] = [atLevel("easy"), atLevel("normal")];
const within = (steps: number) => (game, state, seed) => game.bestMove(state, { steps, seed });

test.for([{}, { blocks: true, counts: true }])(
  "a pawn that may step back still takes the shortest way: %o",
  (variant) => {
    for (const seed of ["a", "b"]) {
      expect(playOut(pawnRace(variant), [normal, forwardStepper], seed)).toEqual({
        winner: 0,
        length: 15,
      });
    }
  },
);

/** Each first move starts a corridor of one move a turn, with the length and the winner given. */
const corridors = (ends: readonly (readonly [length: number, winner: number | undefined])[]) =>
  goGame(
    { turn: 0, length: 0 },
    {
      ...seatRules,
      moves: ({ length }) => (length === 0 ? ends.map((_, index) => go(index)) : [go(0)]),
      update: (state, { to }) => {
        const next = { corridor: state.corridor ?? to, length: state.length + 1 };
        const [length, winner] = ends[next.corridor];
        const status = next.length < length ? "playing" : winner === undefined ? "drawn" : "won";
        return {
          ...next,
          status,
          turn: 1 - state.turn,
          winner: status === "won" ? winner : undefined,
        };
      },
    },
  );

// prettier-ignore
test.for([
  ["the quickest win", [[21, 0], [7, 0], [9, 0], [3, undefined]], 1],
  ["a draw over any loss", [[4, 1], [40, 1], [30, undefined]], 2],
  ["the slowest loss", [[4, 1], [20, 1], [10, 1]], 1],
])("it chooses %s", ([, ends, best]) => {
  const game = corridors(ends);
  for (const seed of ["a", "b", "c"]) expect(normal(game, game.init({}), seed)).toEqual(go(best));
});

test("it stops thinking once it has proven a win", () => {
  let asked = 0;
  // Red has two discs in the bottom row with both ends open.
  const state = [2, 2, 3, 3].reduce(drop, start);
  const { column } = atLevel("hard", () => ++asked < 0)(four, state);
  expect([1, 4]).toContain(column);
  expect(asked).toBeLessThan(2000);
});

test("two states with one snapshot are not taken for one position", () => {
  // Only the last of six keys opens the door, and the snapshot does not show which was taken.
  const game = goGame(
    { turn: 0, length: 0 },
    {
      ...seatRules,
      snapshot: ({ status, length }) => ({ status, length }),
      moves: ({ length }) => (length === 0 ? [0, 1, 2, 3, 4, 5] : [0, 1]).map(go),
      update: ({ key, length, turn }, { to }) =>
        length < 8
          ? { status: "playing", key: key ?? to, length: length + 1, turn: 1 - turn }
          : { status: "won", winner: key === 5 ? 0 : 1, length, turn },
    },
  );
  for (const seed of ["a", "b", "c"]) expect(normal(game, game.init({}), seed)).toEqual(go(5));
});

test("a listed move that changes nothing is no way to wait", () => {
  // Nim. An event takes up to five from one of three heaps, and may ask for more than is there.
  const nim = goGame(
    {},
    {
      ...seatRules,
      moves: () => Array.from({ length: 15 }, (_, to) => go(to)),
      update: (state, { to }) => {
        const [heap, count] = [to % 3, 1 + Math.floor(to / 3)];
        if (count > state.heaps[heap]) return state;
        const heaps = state.heaps.with(heap, state.heaps[heap] - count);
        return heaps.some(Boolean)
          ? { ...state, heaps, turn: 1 - state.turn }
          : { ...state, heaps, status: "won", winner: state.turn };
      },
    },
  );
  for (const heaps of ["345", "135", "244", "235", "124"]) {
    const state = { status: "playing", turn: 0, heaps: [...heaps].map(Number) };
    expect(nim.update(state, nim.bestMove(state)).heaps.reduce((a, b) => a ^ b)).toBe(0);
  }
});

test("a state may hold a cycle", () => {
  const ring = () => {
    const node = {};
    return Object.assign(node, { next: node });
  };
  const nim = goGame(
    { turn: 0, heap: 10 },
    {
      ...seatRules,
      snapshot: ({ status, heap }) => ({ status, heap }),
      moves: ({ heap }) => [1, 2, 3].filter((count) => count <= heap).map(go),
      update: ({ heap, turn }, { to }) =>
        to === heap
          ? { status: "won", winner: turn, turn, heap: 0 }
          : { status: "playing", turn: 1 - turn, heap: heap - to, ring: ring() },
    },
  );
  expect(normal(nim, nim.init({}))).toEqual(go(2));
});

test.for([
  ["takes a free queen", "4k3/8/8/3q4/8/2N5/P7/4K3 w - - 0 1", "Nxd5"],
  ["finds mate in one", "6k1/5ppp/8/8/8/1n6/2P5/R3K3 w - - 0 1", "Ra8#"],
  [
    "does not take a guarded pawn with its queen",
    "k7/8/4p3/3p4/7p/8/8/K2Q4 w - - 0 1",
    /^(?!Qxd5)/,
  ],
])("with a count of material, chess %s", ([, fen, san]) => {
  expect(chess.bestMove(chess.init({ fen }), { steps: 600 }).san).toMatch(san);
});

test("evaluate makes the same steps play better, even if it counts only a seat's own gains", () => {
  const plain = dotsAndBoxes(2);
  const player = within(4000);
  const without = (_, state, seed) => player(plain, state, seed);
  expect(shareOfPoints(dotsAndBoxes(2, ownBoxes), player, without, 10)).toBeGreaterThan(0.6);
});

test.for([
  ["three, in the open", dotsAndBoxes(3), atRandom, 24, 0.6],
  ["four, with evaluate", dotsAndBoxes(4, ownBoxes), atRandom, 24, 0.5],
  ["two, with many forced lines", breakthrough(), easy, 6, 0.8],
])("it takes more than its share at a table of %s", ([, game, rival, games, share]) => {
  expect(shareOfPoints(game, within(3000), rival, games)).toBeGreaterThan(share);
});
