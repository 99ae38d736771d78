import { defineGame, object, text, variants, wholeNumber } from "../../src/core/kit.js";

const statusOf = (tiles: string) => (tiles === "123456780" ? "won" : "playing");

/** The sliding puzzle of 3 × 3, with 0 for the gap. It has no score, and lists moves that do nothing. */
export const slidingRules = {
  name: "sliding",
  setup: object({ tiles: text }),
  event: variants({ slide: { by: wholeNumber(-3, 3) } }),
  deal: () => ({ tiles: "413726580" }),
  init: ({ tiles }) => ({ status: statusOf(tiles), tiles }),
  update: (state, { by }) => {
    const gap = state.tiles.indexOf("0");
    const tile = state.tiles[gap + by];
    if (!tile || Math.abs((gap % 3) - ((gap + by) % 3)) > 1) return state;
    const tiles = state.tiles.replace("0", "_").replace(tile, "0").replace("_", tile);
    return { status: statusOf(tiles), tiles };
  },
  moves: () => [-3, -1, 1, 3].map((by) => ({ type: "slide", by })),
};

export const sliding = defineGame(slidingRules);

/** A game with an empty setup, whose events are `{ type: "go", to }`. */
export const goGame = (first: object, rules: object) =>
  defineGame({
    name: "go",
    setup: object({}),
    event: variants({ go: { to: wholeNumber(0, 99) } }),
    deal: () => ({}),
    init: () => ({ status: "playing", ...first }),
    ...rules,
  });

export const go = (to: number) => ({ type: "go", to });

/** A puzzle that never ends, whose every move copies a grid of 100 × 100. Its snapshot leaves the grid out. */
export const gridRules = {
  init: () => ({ status: "playing", turn: 0, path: "", grid: Array(10_000).fill(0) }),
  update: ({ turn, path, grid }, { to }) => ({
    ...{ status: "playing", turn: 1 - turn, path: path + to },
    grid: grid.with(path.length % grid.length, to),
  }),
  snapshot: ({ status, path }) => ({ status, path }),
  moves: () => [0, 1, 2, 3].map(go),
};
