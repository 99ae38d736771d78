import { isNone, isSome } from "fp-ts/Option";
import { cellOf, DIRECTIONS, directionTo, opposite, OUTSIDE } from "./field.js";
import type { Cell, Direction } from "./field.js";
import { applePlaces, eat, hasApplesLeft, move, pitOf, snakePlaces, type Pit } from "./pit.js";
import type { Setup } from "./setup.js";

export type Event =
  | { readonly type: "start" }
  | { readonly type: "pause" }
  | { readonly type: "turn"; readonly direction: Direction }
  | { readonly type: "tick" };

export const START: Event = { type: "start" };
export const PAUSE: Event = { type: "pause" };
export const TICK: Event = { type: "tick" };
export const TURN: Readonly<Record<Direction, Event>> = {
  up: { type: "turn", direction: "up" },
  right: { type: "turn", direction: "right" },
  down: { type: "turn", direction: "down" },
  left: { type: "turn", direction: "left" },
};

export type Status = "ready" | "playing" | "paused" | "won" | "lost";

export interface Snapshot {
  /** "ready", "playing", "paused", "won" or "lost". */
  readonly status: Status;
  /** The points for the apples eaten. */
  readonly score: number;
  /** The number of apples eaten. */
  readonly applesEaten: number;
  /** The number of ticks played. */
  readonly ticks: number;
  /** The way that the snake is heading. */
  readonly direction: Direction;
  /** The turns that are waiting for a tick. */
  readonly queued: readonly Direction[];
  /** The cells that the snake has yet to grow by. */
  readonly growing: number;
  /** The snake's cells, head first. */
  readonly snake: readonly Cell[];
  /** The apples' cells, in row order. */
  readonly apples: readonly Cell[];
}

export interface State {
  readonly pit: Pit;
  readonly status: Status;
  readonly ticks: number;
  readonly direction: Direction;
  readonly queued: readonly Direction[];
}

export const POINTS_PER_APPLE = 10;

/** Two allow a U-turn within one tick; more would let a burst of keys steer long after it. */
const QUEUE_LIMIT = 2;

export const init = (setup: Setup): State => {
  const pit = pitOf(setup);
  const [head = OUTSIDE, neck = OUTSIDE] = snakePlaces(pit);
  const direction = directionTo(pit.field, neck, head) ?? "right";
  return { pit, status: "ready", ticks: 0, direction, queued: [] };
};

const turn = (state: State, to: Direction): State => {
  const { pit, status, ticks, direction, queued } = state;
  const last = queued.at(-1) ?? direction;
  const isTurn = DIRECTIONS.includes(to) && to !== last && to !== opposite(last);
  return queued.length === QUEUE_LIMIT || !isTurn
    ? state
    : { pit, status, ticks, direction, queued: [...queued, to] };
};

const tick = (state: State): State => {
  const ticks = state.ticks + 1;
  const direction = state.queued[0] ?? state.direction;
  const queued = state.queued.length > 0 ? state.queued.slice(1) : state.queued;
  const moved = move(state.pit, direction);
  if (isNone(moved)) return { pit: state.pit, status: "lost", ticks, direction, queued };
  const fed = eat(moved.value);
  const pit = isSome(fed) ? fed.value : moved.value;
  return { pit, status: hasApplesLeft(pit) ? "playing" : "won", ticks, direction, queued };
};

export const update = (state: State, event: Event): State => {
  const { status } = state;
  switch (event.type) {
    case "start":
      return status === "ready" || status === "paused" ? { ...state, status: "playing" } : state;
    case "pause":
      return status === "playing" ? { ...state, status: "paused" } : state;
    case "turn":
      return status === "playing" ? turn(state, event.direction) : state;
    case "tick":
      return status === "playing" ? tick(state) : state;
    default:
      return state;
  }
};

export const score = ({ pit }: State): number => pit.apples.eaten * POINTS_PER_APPLE;

export const summary = (state: State): Omit<Snapshot, "snake" | "apples"> => ({
  status: state.status,
  score: score(state),
  applesEaten: state.pit.apples.eaten,
  ticks: state.ticks,
  direction: state.direction,
  queued: [...state.queued],
  growing: state.pit.snake.growing,
});

export const snapshot = (state: State): Snapshot => ({
  ...summary(state),
  snake: snakePlaces(state.pit).map((place) => cellOf(state.pit.field, place)),
  apples: applePlaces(state.pit).map((place) => cellOf(state.pit.field, place)),
});
