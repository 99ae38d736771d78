// Fourteen bugs, two in each of seven games. Each is one edit to a copy of the game's rules, with an
// invariant that the correct rules keep. The list was fixed before the explorer was written.

const count = (length: number) => Array.from({ length }, (_, index) => index);

const aims = count(21).map((index) => ({ type: "aim", x: index * 20 }));
const keys = ["left", "right"].flatMap((type) => [true, false].map((isDown) => ({ type, isDown })));
const ways = ["left", "up", "down", "right"];

/** `events` are the samples that every tester picks from. */
export const GAMES = {
  ColourMe: {
    module: "src/core/games/colour-me/game.ts",
    name: "colourMe",
    events: count(6).map((colour) => ({ type: "pick", colour })),
  },
  SnakePit: {
    module: "src/core/games/snake-pit/game.ts",
    name: "snakePit",
    events: [{ type: "start" }, ...ways.map((direction) => ({ type: "turn", direction }))],
  },
  Merge: {
    module: "examples/merge/rules.ts",
    name: "merge",
    events: ways.map((to) => ({ type: "slide", to })),
  },
  Blocks: {
    module: "examples/blocks/rules.ts",
    name: "blocks",
    events: ["left", "right", "turn", "down", "drop"].map((type) => ({ type })),
  },
  Bricks: {
    module: "examples/bricks/rules.ts",
    name: "bricks",
    events: [{ type: "serve" }, ...keys, ...aims],
  },
  Boxes: {
    module: "examples/boxes/rules.ts",
    name: "boxes",
    events: ways.map((to) => ({ type: "step", to })),
    options: { plan: "-##---/@--.#-/-$#--./#-$$-#/#---.#" },
  },
  Four: {
    module: "examples/four/rules.ts",
    name: "four",
    events: count(7).map((column) => ({ type: "drop", column })),
  },
};

const hasFour = (cells) =>
  cells.some(
    (disc, cell) =>
      disc !== null &&
      [0, 1, -1, 2].some((up) =>
        [1, 2, 3].every((step) => {
          const [across, row] = up === 2 ? [0, (cell % 6) + step] : [step, (cell % 6) + step * up];
          return row >= 0 && row < 6 && cells[cell - (cell % 6) + across * 6 + row] === disc;
        }),
      ),
  );

/** `edit` is the file, the text to find, and the text to put there. `holds` gets the state and the game. */
export const BUGS = [
  {
    game: "ColourMe",
    name: "a win on the final turn is a loss",
    edit: [
      "src/core/games/colour-me/rules.ts",
      'flood.length === position.cells.length ? "won" : position.turns === 0 ? "lost" : "playing"',
      'position.turns === 0 ? "lost" : flood.length === position.cells.length ? "won" : "playing"',
    ],
    holds: (state, game) => state.flood.length < 196 || game.snapshot(state).status === "won",
  },
  {
    game: "ColourMe",
    name: "the far corner is not flooded from above",
    edit: [
      "src/core/games/colour-me/rules.ts",
      "cell + cols < cells.length",
      "cell + cols < cells.length - 1",
    ],
    holds: ({ flood, position: { cells } }) =>
      cells[195] !== cells[0] || !flood.includes(181) || flood.includes(195),
  },
  {
    game: "SnakePit",
    name: "the game is won with one apple left",
    edit: ["src/core/games/snake-pit/pit.ts", "pit.apples.left > 0", "pit.apples.left > 1"],
    holds: ({ status, pit }) => status !== "won" || pit.apples.left === 0,
  },
  {
    game: "SnakePit",
    name: "a growing snake may bite its tail",
    edit: [
      "src/core/games/snake-pit/pit.ts",
      "place === snake.tail && snake.growing === 0",
      "place === snake.tail",
    ],
    holds: ({ pit: { snake } }) => snake.head !== snake.tail,
  },
  {
    game: "Merge",
    name: "a full board is lost though a column can merge",
    edit: ["examples/merge/rules.ts", "DIRECTIONS.some((to)", "DIRECTIONS.slice(0, 2).some((to)"],
    holds: (state, game) => {
      if (state.tiles.length < 16) return true;
      const { status, rows } = game.snapshot(state);
      const hasPair = rows.some((row, y) => row.some((value, x) => value === rows[y + 1]?.[x]));
      return status !== "lost" || !hasPair;
    },
  },
  {
    game: "Merge",
    name: "the goal itself does not win",
    edit: ["examples/merge/rules.ts", "value >= state.goal", "value > state.goal"],
    holds: (state, game) =>
      state.tiles.every(({ value }) => value < state.goal) || game.snapshot(state).status === "won",
  },
  {
    game: "Blocks",
    name: "a double clears only one line",
    edit: [
      "examples/blocks/rules.ts",
      '.filter((row) => row.includes("."))',
      '.filter((_, y, rows) => y !== rows.findIndex((row) => !row.includes(".")))',
    ],
    holds: ({ well }) => well.every((row) => row.includes(".")),
  },
  {
    game: "Blocks",
    name: "the second level has no multiplier",
    edit: ["examples/blocks/rules.ts", "?? 0) * level(state)", "?? 0) * [0, 1][level(state)]"],
    holds: ({ score }) => Number.isInteger(score),
  },
  {
    game: "Bricks",
    name: "the last brick does not win",
    edit: ["examples/bricks/rules.ts", "!bricks.some(Boolean)", "!state.bricks.some(Boolean)"],
    holds: ({ status, bricks }) => status === "won" || bricks.some(Boolean),
  },
  {
    game: "Bricks",
    name: "a long rally passes the top speed",
    edit: ["examples/bricks/rules.ts", "Math.min(speed + 0.12, TOP_SPEED)", "speed + 0.12"],
    holds: ({ ball }) => ball.speed <= 7,
  },
  {
    game: "Boxes",
    name: "the third box stored does not win",
    edit: [
      "examples/boxes/rules.ts",
      "stored(state) === state.boxes.length",
      "state.boxes.toSorted().join() === cellsOf(state.plan, '.*+').toReversed().join()",
    ],
    holds: (state, game) =>
      state.boxes.some((box) => state.plan[box] !== ".") || game.snapshot(state).status === "won",
  },
  {
    game: "Boxes",
    name: "a box can be pushed into a stored one",
    edit: [
      "examples/boxes/rules.ts",
      "boxes.includes(beyond)",
      "(boxes.includes(beyond) && !isGoal(plan, beyond))",
    ],
    holds: ({ boxes }) => new Set(boxes).size === boxes.length,
  },
  {
    game: "Four",
    name: "a full board is not a draw",
    edit: ["examples/four/rules.ts", 'cells.includes(null) ? "playing" : "drawn"', '"playing"'],
    holds: ({ status, cells }) => status !== "playing" || cells.includes(null),
  },
  {
    game: "Four",
    name: "a win with the last disc is a draw",
    edit: [
      "examples/four/rules.ts",
      "if (isInFour(cells, cell))",
      "if (cells.includes(null) && isInFour(cells, cell))",
    ],
    holds: ({ status, cells }) => status !== "drawn" || !hasFour(cells),
  },
];
