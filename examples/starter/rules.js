import { defineGame, list, object, variants, wholeNumber } from "rewind-arcade/kit";

const cellsOf = (size) => Array.from({ length: size * size }, (_, cell) => cell);

const stepsBetween = (size, a, b) =>
  Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));

/** The lights that are on after a press, which switches one light and its neighbours. */
const pressed = (size, lit, at) =>
  cellsOf(size).filter((cell) => lit.includes(cell) !== stepsBetween(size, cell, at) <= 1);

const stateOf = (size, lit) => ({ status: lit.length > 0 ? "playing" : "won", size, lit });

const aCell = wholeNumber(0, 24);

export const lights = defineGame({
  name: "lights",
  setup: object({ size: wholeNumber(2, 5), lit: list(aCell, 1, 25) }),
  event: variants({ press: { cell: aCell } }),
  defaults: { size: 3, presses: 4 },
  options: object({ size: wholeNumber(2, 5), presses: wholeNumber(1, 25) }),
  // Presses on a dark board can be made again to put it out, so every deal can be won.
  deal: (random, { size, presses }) => {
    let lit = [];
    for (let count = 0; count < presses || lit.length === 0; count++) {
      lit = pressed(size, lit, random.below(size * size));
    }
    return { size, lit };
  },
  init: ({ size, lit }) => stateOf(size, lit),
  update: (state, { cell }) =>
    cell < state.size * state.size
      ? stateOf(state.size, pressed(state.size, state.lit, cell))
      : state,
  describe: ({ cell }) => `press light ${cell + 1}`,
  // These two lines give the game hints, par, stars and races.
  score: ({ size, lit }) => size * size - lit.length,
  moves: ({ size }) => cellsOf(size).map((cell) => ({ type: "press", cell })),
  // Every win has the same score, so the one with fewer moves is the better.
  rankWinsBy: "cost",
});
