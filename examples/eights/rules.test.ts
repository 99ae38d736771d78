import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import { eights, moves, start, update, type State } from "./rules.js";

const card = (name: string) => "cdsh".indexOf(name[1]) * 13 + "A23456789TJQK".indexOf(name[0]);
const cards = (names: string) => names.split(" ").filter(Boolean).map(card);
const play = (name: string, suit = name[1]) =>
  ({ type: "play", card: card(name), suit: "cdsh".indexOf(suit) }) as const;

const DECK = Array.from({ length: 52 }, (_, each) => each);

/** The five of clubs is on the pile. */
const table = (hands: string[], stock = ""): State => ({
  ...start({ players: hands.length, deck: DECK }),
  ...{ hands: hands.map(cards), stock: cards(stock), pile: cards("5c"), suit: 0 },
});

test.for([
  [2, 7],
  [3, 5],
  [4, 5],
])("%i players get %i cards each", ([players, size]) => {
  const { hands, stock, pile } = start({ players, deck: DECK });
  expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(size));
  expect([...hands.flat(), ...stock, ...pile].sort((a, b) => a - b)).toEqual(DECK);
});

test("a card must be in the hand, and match the suit or the rank", () => {
  const state = table(["Kc 5h 9d", "2c"], "3c");
  expect(moves(state)).toEqual([play("Kc"), play("5h")]);
  for (const move of [
    play("9d"),
    play("2c"),
    play("Kc", "h"),
    { type: "draw" },
    { type: "pass" },
  ] as const) {
    expect(update(state, move)).toBe(state);
  }
});

test("an eight goes on anything, and names the suit", () => {
  expect(moves(update(table(["8d 2d", "2c 3d Jh"]), play("8d", "h")))).toEqual([play("Jh")]);
});

test("a player draws until they can play", () => {
  const once = update(table(["9d", "2h"], "Js Qc 2s"), { type: "draw" });
  expect(moves(once)).toEqual([{ type: "draw" }]);
  expect(moves(update(once, { type: "draw" }))).toEqual([play("Qc")]);
});

test("the last card wins", () => {
  const state = update(table(["9d", "Kc", "2h"]), { type: "pass" });
  expect(update(state, play("Kc"))).toMatchObject({ status: "won", winner: 1 });
});

test.for([
  [["9d 2d", "Kh"], { status: "won", winner: 1 }],
  [["9d", "Kh"], { status: "drawn" }],
] as const)("when everyone has passed, the smallest hand wins: %o", ([hands, ending]) => {
  expect(update(update(table([...hands]), { type: "pass" }), { type: "pass" })).toMatchObject(
    ending,
  );
});

test("the computer's move does not depend on cards that it cannot see", () => {
  const choices = [
    ["2h 3h", "Ks Qs"],
    ["Ks Qs", "2h 3h"],
  ].map(([hand, stock]) =>
    [1, 2, 3, 4].map((seed) =>
      eights.bestMove(table(["5h 5s 8c Td", hand], stock), { seed, steps: 300 }),
    ),
  );
  expect(choices[0]).toEqual(choices[1]);
});

test.for([2, 4])("no game for %i breaks a law or an invariant", (players) => {
  expect(eights).toPassCheckGame({
    options: { players },
    games: 5,
    steps: 30_000,
    invariants: {
      "every card is in one place": ({ hands, stock, pile }) => {
        const all = [...hands.flat(), ...stock, ...pile];
        return all.length === 52 && new Set(all).size === 52;
      },
      "an empty hand has won": ({ hands, winner }) =>
        hands.every((hand, seat) => hand.length > 0 || seat === winner),
      "nobody passes while there is a stock": ({ passes, stock }) =>
        passes === 0 || stock.length === 0,
    },
    goals: {
      "the last seat wins": ({ winner }) => winner === players - 1,
      "a blocked game is a draw": ({ status }) => status === "drawn",
    },
  });
});
