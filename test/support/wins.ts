import { dice } from "../../src/core/game/random.js";
import { toRuns } from "../../src/core/log/events.js";
import { colourMe, snakePit, solveColourMe } from "../../src/core/index.js";
import type { ColourMeRecording, SnakePitEvent, SnakePitRecording } from "../../src/core/index.js";
import { rightOf } from "./either.js";

/** A classic game, won in the solver's number of turns. */
export const colourMeWin = (seed: string): ColourMeRecording => {
  const setup = rightOf(colourMe.deal(seed));
  const events = solveColourMe(setup).moves.map((colour) => ({ type: "pick", colour }) as const);
  return { format: 1, game: "colour-me", setup, events, seed };
};

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

/** Seeds on which `snakePitWin` does win, with 200 turns or more. */
export const SNAKE_SEEDS = ["a-59", "b-44", "c-109"];

/** Like a person, it takes the long way, turns at uneven intervals and pauses now and then. */
export const snakePitWin = (seed = SNAKE_SEEDS[0]): SnakePitRecording => {
  const roll = dice(seed).below;
  const setup = rightOf(snakePit.deal(seed));
  const events: SnakePitEvent[] = [];
  let state = snakePit.init(setup);
  const play = (...more: SnakePitEvent[]) => {
    events.push(...more);
    state = more.reduce(snakePit.update, state);
  };
  play({ type: "start" });
  for (let now = snakePit.snapshot(state); now.status === "playing";) {
    const [row, col] = now.snake[0];
    const goal = now.apples[(now.applesEaten * 7) % now.apples.length];
    const cost = (direction: keyof typeof STEPS) => {
      const [r, c] = [row + STEPS[direction][0], col + STEPS[direction][1]];
      const isFatal =
        Math.min(r, c) < 0 || Math.max(r, c) > 49 || now.snake.some(([y, x]) => y === r && x === c);
      const distance = Math.abs(goal[0] - r) + Math.abs(goal[1] - c);
      return isFatal ? 1000 : 2 * distance + roll(5) - (direction === now.direction ? roll(4) : 0);
    };
    const [[direction]] = Object.keys(STEPS)
      .map((each) => [each, cost(each)])
      .sort((a, b) => a[1] - b[1]);
    if (direction !== now.direction) play({ type: "turn", direction });
    if (roll(150) === 0) play({ type: "pause" }, { type: "start" });
    play({ type: "tick" });
    now = snakePit.snapshot(state);
  }
  return { format: 1, game: "snake-pit", setup, events: toRuns(events), seed };
};
