import { right } from "fp-ts/Either";
import { checked, decode, oneOf, variants } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import { defineGame, GAME, type Rules } from "../game/definition.js";
import type { Game, Moment } from "../game/game.js";
import { attributes, deal, options, type Options } from "./deal.js";
import { cellOf, DIRECTIONS, neighbour, OUTSIDE } from "./field.js";
import type { Direction, Field, Place } from "./field.js";
import { isWall } from "./pit.js";
import { init, snapshot, summary, update, type Event, type Snapshot, type State } from "./rules.js";
import { DEFAULT_TICK_MS, setup, setupKey, type Setup } from "./setup.js";

export interface SnakePit {
  readonly name: "snake-pit";
  readonly options: Options;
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

const event = checked(
  variants({ start: {}, pause: {}, turn: { direction: oneOf(DIRECTIONS) }, tick: {} }),
  (decoded) => right(decoded.type === "turn" ? TURN[decoded.direction] : PLAIN[decoded.type]),
);

/** Two setups may differ in width, and so give one cell two numbers. */
const isSameCell = (a: Field, inA: Place = OUTSIDE, b: Field, inB: Place = OUTSIDE): boolean =>
  a.cols === b.cols || inA === OUTSIDE ? inA === inB : sameJson(cellOf(a, inA), cellOf(b, inB));

/** One event changes the snake only at its ends, and the apples only by one eaten and one new. */
const stillAlike = (a: State, b: State): boolean => {
  const [{ field, snake, apples }, other] = [a.pit, b.pit];
  return (
    a.status === b.status &&
    a.ticks === b.ticks &&
    a.direction === b.direction &&
    a.queued[0] === b.queued[0] &&
    a.queued[1] === b.queued[1] &&
    snake.length === other.snake.length &&
    snake.growing === other.snake.growing &&
    apples.eaten === other.apples.eaten &&
    isSameCell(field, snake.head, other.field, other.snake.head) &&
    isSameCell(field, apples.newest, other.field, other.apples.newest)
  );
};

const moments = (before: State, _: Event, { pit, status, direction }: State): readonly Moment[] => {
  if (status !== "lost") return pit.apples.eaten > before.pit.apples.eaten ? [{ type: "ate" }] : [];
  const ahead = neighbour(pit.field, pit.snake.head, direction);
  return [{ type: "crashed", into: isWall(pit, ahead) ? "wall" : "self" }];
};

export const tickMsOf = ({ tickMs = DEFAULT_TICK_MS }: Setup): number => tickMs;

export const snakePit: Rules<SnakePit> = defineGame<SnakePit>({
  name: "snake-pit",
  options,
  setup,
  event,
  deal,
  init,
  update,
  snapshot,
  moments,
  isMove: ({ type }) => type === "turn",
  tuning: {
    module: "rewind-arcade/core",
    attributes,
    decodeEvent: (value, place) => decode(event, place, value),
    clock: { tickMs: tickMsOf, tick: TICK, start: START, pause: PAUSE },
    setupKey,
    summary,
    stillAlike,
  },
});

export const game: Game<SnakePit> = snakePit[GAME];
