import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, object, oneOf } from "../codec.js";
import { sameJson, type Game } from "../game.js";
import type { Result } from "../problem.js";
import { cellOf, DIRECTIONS, type Direction } from "./field.js";
import { init, snapshot, summary, update, type Event, type Snapshot, type State } from "./rules.js";
import { decodeSetup, DEFAULT_TICK_MS, setupKey, type Setup } from "./setup.js";

export interface SnakePit {
  readonly name: "snake-pit";
  readonly setup: Setup;
  readonly state: State;
  readonly event: Event;
  readonly snapshot: Snapshot;
}

// There are only seven events. A long log shares these objects instead of holding a million.
export const START: Event = { type: "start" };
export const PAUSE: Event = { type: "pause" };
export const TICK: Event = { type: "tick" };
export const TURN: Readonly<Record<Direction, Event>> = {
  up: { type: "turn", direction: "up" },
  right: { type: "turn", direction: "right" },
  down: { type: "turn", direction: "down" },
  left: { type: "turn", direction: "left" },
};
const PLAIN = { start: START, pause: PAUSE, tick: TICK };

const tagged = object({ type: oneOf(["start", "pause", "turn", "tick"]) }, {});
const aimed = object({ direction: oneOf(DIRECTIONS) }, {});

const decodeEvent = (value: unknown, place: string): Result<Event> =>
  pipe(
    decode(tagged, place, value),
    flatMap(({ type }) =>
      type === "turn"
        ? pipe(
            decode(aimed, place, value),
            map(({ direction }) => TURN[direction]),
          )
        : right(PLAIN[type]),
    ),
  );

/** One event changes the snake only at its ends, and the apples only by one eaten and one new. */
const lastChange = (state: State): unknown => {
  const { field, snake, apples } = state.pit;
  const newest = apples.newest !== undefined && cellOf(field, apples.newest);
  return [summary(state), cellOf(field, snake.head), snake.length, newest];
};

export const tickMsOf = (setup: Setup): number => setup.tickMs ?? DEFAULT_TICK_MS;

export const game: Game<SnakePit> = {
  name: "snake-pit",
  decodeSetup,
  decodeEvent,
  setupKey,
  init,
  update,
  snapshot,
  summary,
  stillAlike: (a, b) => sameJson(lastChange(a), lastChange(b)),
  isMove: ({ type }) => type === "turn",
  durationMs: (setup, { type }) => (type === "tick" ? tickMsOf(setup) : 0),
};
