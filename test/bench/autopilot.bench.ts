// `npm run bench -- autopilot [tours|deals|endless|variants|handovers|slices|respawn]`
import { readFileSync } from "node:fs";
import { countEvents } from "../../src/core/log/events.js";
import { dice } from "../../src/core/game/random.js";
import { MAX_EVENTS } from "../../src/core/log/recording.js";
import {
  boardOf,
  releaseTimes,
  shortestPaths,
  wayTo,
} from "../../src/core/games/snake-pit/solver/board.js";
import { nextMeal } from "../../src/core/games/snake-pit/solver/meal.js";
import { planning, solving } from "../../src/core/games/snake-pit/solver/plan.js";
import { follow, steer, type Attempt } from "../../src/core/games/snake-pit/solver/attempt.js";
import type { Options } from "../../src/core/games/snake-pit/deal.js";
import { cellOf, type Cell } from "../../src/core/games/snake-pit/field.js";
import { START, TICK } from "../../src/core/games/snake-pit/rules.js";
import { snakePit, solveSnakePit } from "../../src/core/index.js";
import { LEVEL_NAMES } from "../../src/core/games/snake-pit/levels.js";
import { hasApple } from "../../src/core/games/snake-pit/pit.js";
import { init, update, type State } from "../../src/core/games/snake-pit/rules.js";
import type { Setup } from "../../src/core/games/snake-pit/setup.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { rightOf } from "../support/either.js";
import { figure, percentile, race, target } from "./measure.js";

const BOARDS: readonly { lowerBound: number; setup: Setup }[] = JSON.parse(
  readFileSync("test/cases/snake-boards.json", "utf8"),
);

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const wins = (ends: readonly State[]): number => ends.filter((end) => end.status === "won").length;
const started = (setup: Setup): State => update(init(setup), START);

const deals = (count: number, options: Options): readonly Setup[] =>
  Array.from({ length: count }, (_, seed) => rightOf(snakePit.deal(`bench ${seed}`, options)));

/** The processor's milliseconds, which other programs on the machine do not add to. */
const cpu = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

const solved = (setup: Setup): State => {
  let state = init(setup);
  for (const event of solveSnakePit(setup).events) {
    for (let left = event.times ?? 1; left > 0; left--) state = update(state, event);
  }
  return state;
};

/** Takes the shortest open way to the nearest apple, with no thought for what comes after. */
const chaseNearest = (setup: Setup): State => {
  let state = started(setup);
  const board = boardOf(state.pit);
  while (state.status === "playing") {
    const { pit } = state;
    const release = releaseTimes(board, pit);
    const ways = shortestPaths(board, pit.snake.head, (place, tick) => release[place]! <= tick);
    const goal = ways.reached.find((place) => hasApple(pit, place)) ?? ways.reached[1];
    if (goal === undefined) return steer(state, state.direction);
    state = runToCompletion(follow({ route: [], state }, wayTo(ways, goal))).state;
  }
  return state;
};

const tours = (): void => {
  for (const [apples, atMost] of [
    [20, 1.02],
    [50, 1.03],
    [100, 1.03],
    [300, 1.05],
  ] as const) {
    const boards = BOARDS.filter(({ setup }) => setup.apples.length === apples);
    const overBound = (ends: readonly State[]): number =>
      sum(ends.map((end) => (end.status === "won" ? end.ticks : 0))) /
      sum(ends.map((end, index) => (end.status === "won" ? boards[index]!.lowerBound : 0)));
    const before = cpu();
    const ends = boards.map(({ setup }) => solved(setup));
    const each = (cpu() - before) / boards.length;
    target(`${apples} apples, boards won`, wins(ends), { atLeast: boards.length });
    target(`${apples} apples, ticks over lower bound`, overBound(ends), { atMost });
    figure("planning, mean", each, "ms");
    const chased = boards.map(({ setup }) => chaseNearest(setup));
    figure("nearest apple, boards won", wins(chased));
    if (wins(chased) > 0)
      figure("nearest apple, ticks over lower bound when won", overBound(chased));
  }
};

const classicDeals = (): void => {
  const ends = Array.from({ length: 500 }, (_, index) => {
    const apples = 1 + Math.round((index * 2489) / 499);
    return solved(rightOf(snakePit.deal(`deal ${index}`, { apples })));
  });
  target("classic deals of 1 to 2,490 apples, won", wins(ends), { atLeast: 500 });
  for (const level of LEVEL_NAMES) {
    target(`level ${level}, won`, wins(deals(10, { level }).map(solved)), { atLeast: 10 });
  }
};

const endless = (): void => {
  const ends = deals(100, { rows: 10, cols: 10, endless: true }).map(solved);
  const full = ends.filter(({ pit }) => pit.snake.length === 100);
  target("endless 10 × 10, fields filled", wins(full), { atLeast: 100 });
  figure("ticks, mean", sum(ends.map(({ ticks }) => ticks)) / ends.length);
  // A snake that does not grow fills nothing, so only the limit on events ends its game.
  const [tireless] = deals(1, { rows: 10, cols: 10, endless: true, growth: 0 });
  target("endless with no growth, events", countEvents(solveSnakePit(tireless!).events), {
    atMost: MAX_EVENTS,
  });
};

const variants = (): void => {
  const cases: readonly (readonly [count: number, options: Options])[] = [
    [10, { wrap: true, apples: 100 }],
    [10, { rows: 21, cols: 21, apples: 100 }],
    [10, { rows: 51, cols: 51, apples: 2000 }],
    [10, { growth: 100 }],
    [20, { rows: 9, cols: 9, endless: true, wrap: true }],
    [20, { rows: 9, cols: 9, endless: true }],
    ...LEVEL_NAMES.map((level) => [1, { level, endless: true }] as const),
    [1, { endless: true }],
  ];
  for (const [count, options] of cases) {
    figure(
      `${JSON.stringify(options)}, won`,
      wins(deals(count, options).map(solved)),
      `of ${count}`,
    );
  }
};

/** A player who goes for the nearest apple that leaves a way out, and stops when none does. */
const playedFor = (setup: Setup, meals: number): State => {
  let run: Attempt = { route: [], state: started(setup) };
  const board = boardOf(run.state.pit);
  for (let meal = 0; meal < meals; meal++) run = runToCompletion(nextMeal(board, run)) ?? run;
  return run.state;
};

const handedOver = (from: State): State => {
  let state = from;
  for (let eaten = -1; state.status === "playing" && state.pit.apples.eaten > eaten;) {
    eaten = state.pit.apples.eaten;
    state = runToCompletion(planning(state)).reduce(steer, state);
  }
  return state;
};

const handovers = (): void => {
  const roll = dice("handovers").below;
  const cases: readonly (readonly [meals: number, options: Options])[] = [
    [99, { apples: 100 }],
    [99, { level: "maze", apples: 100 }],
    [99, { rows: 20, cols: 20, apples: 150 }],
    [40, { rows: 10, cols: 10, endless: true }],
    [60, { rows: 16, cols: 16, endless: true, wrap: true }],
  ];
  for (const [meals, options] of cases) {
    const ends = deals(20, options).map((setup) => handedOver(playedFor(setup, roll(meals))));
    figure(`${JSON.stringify(options)}, hand-overs won`, wins(ends), "of 20");
  }
};

/** A slice's time is the lesser of two overestimates: the clock's, and that of all threads. */
const slices = (): void => {
  const large = { rows: 100, cols: 100 };
  const cases = [
    {},
    { ...large, apples: 800 },
    { ...large, apples: 9000 },
    { ...large, endless: true },
  ];
  for (const options of cases) {
    const work = solving(deals(1, options)[0]!, MAX_EVENTS);
    const gaps: number[] = [];
    for (let done = false; !done && gaps.length < 20_000;) {
      const [wall, used] = [performance.now(), cpu()];
      done = work.next().done ?? false;
      gaps.push(Math.min(performance.now() - wall, cpu() - used));
    }
    target(`${JSON.stringify(options)}, longest slice in ms`, Math.max(...gaps), { atMost: 50 });
    figure("99th percentile", percentile(gaps, 0.99), "ms");
  }
};

/** The tick that eats an apple and places the next, with a snake that winds up from the bottom. */
const respawn = (): void => {
  const field = { rows: 100, cols: 100, wrap: false };
  const winding = Array.from({ length: 10_000 }, (_, place): Cell => {
    const [row, col] = cellOf(field, place);
    return [row, row % 2 === 0 ? col : 99 - col];
  });
  const eating = (length: number): (() => void) => {
    const states = Array.from({ length: 20 }, (_, seed) => {
      // The free cells come last, where the search for them has furthest to go.
      const snake = winding.slice(0, length).reverse();
      return started({ ...field, snake, apples: [winding[length]!], respawn: `${seed}` });
    });
    return () => {
      for (let round = 0; round < 100; round++) for (const state of states) update(state, TICK);
    };
  };
  const [empty, full] = race(30, eating(10), eating(9990));
  target("new apple, nearly full field over empty field", full! / empty!, { atMost: 2 });
  figure("on the nearly full field", full! / 2, "µs");
};

const parts = { slices, tours, deals: classicDeals, endless, variants, handovers, respawn };
const named = process.argv.slice(2);
for (const [name, part] of Object.entries(parts)) {
  if (named.length === 0 || named.includes(name)) part();
}
