import { draw, seeded } from "../../src/core/game/random.js";
import { toRuns } from "../../src/core/log/events.js";
import { emptyRecording, type Recording } from "../../src/core/log/recording.js";
import { START, TICK, TURN } from "../../src/core/games/snake-pit/rules.js";
import { GAME } from "../../src/core/game/definition.js";
import { snakePit } from "../../src/core/games/snake-pit/game.js";
import type { Event } from "../../src/core/games/snake-pit/rules.js";
import type { Setup } from "../../src/core/games/snake-pit/setup.js";

const game = snakePit[GAME];

/** The classic field and snake, made endless: it wraps, apples come back, and the snake never grows. */
export const setup: Setup = {
  rows: 50,
  cols: 50,
  snake: Array.from({ length: 10 }, (_, behind) => [25, 25 - behind]),
  apples: Array.from({ length: 20 }, (_, index) => [index, 2 * index]),
  wrap: true,
  growth: 0,
  respawn: "bench",
};

/** Right and down by turns, 1 to 9 ticks each way, so that every event changes the state. */
export const longLog = (length: number): Event[] => {
  const events = [START];
  let random = seeded("bench");
  for (let leg = 0; events.length < length; leg++) {
    const [more, next] = draw(random, 9);
    events.push(leg % 2 === 0 ? TURN.down : TURN.right, ...Array(1 + more).fill(TICK));
    random = next;
  }
  return events.slice(0, length);
};

export const longGame = (length: number, tickMs?: number): Recording => ({
  ...emptyRecording(game, { ...setup, tickMs }),
  events: toRuns(longLog(length)),
});
