import { defineGame, oneOf, variants } from "../../kit.js";
import type { DefinedGame, DefinitionOf, Moment } from "../../kit.js";
import { deal, defaults, options, type Options } from "./deal.js";
import { DIRECTIONS, neighbour } from "./field.js";
import { isWall } from "./pit.js";
import { init, PAUSE, score, snapshot, START, summary, update } from "./rules.js";
import type { Event, Snapshot, State } from "./rules.js";
import { DEFAULT_TICK_MS, setup, setupKey, type Setup } from "./setup.js";
import { stars } from "./stars.js";

export interface SnakePit {
  readonly name: "snake-pit";
  readonly options: Options;
  readonly setup: Setup;
  readonly state: State;
  readonly event: Event;
  readonly snapshot: Snapshot;
}

const moments = (before: State, _: Event, { pit, status, direction }: State): readonly Moment[] => {
  if (status !== "lost") return pit.apples.eaten > before.pit.apples.eaten ? [{ type: "ate" }] : [];
  const ahead = neighbour(pit.field, pit.snake.head, direction);
  return [{ type: "crashed", into: isWall(pit, ahead) ? "wall" : "self" }];
};

export const tickMsOf = ({ tickMs = DEFAULT_TICK_MS }: Setup): number => tickMs;

/** All of the game but its solver, which is large, and which an element loads on first use. */
export const definition: DefinitionOf<SnakePit> = {
  name: "snake-pit",
  sameInEveryEdition: true,
  module: "rewind-arcade/core",
  setup,
  event: variants({ start: {}, pause: {}, turn: { direction: oneOf(DIRECTIONS) }, tick: {} }),
  defaults,
  options,
  deal,
  setupKey,
  init,
  update,
  snapshot,
  summary,
  tickMs: tickMsOf,
  clockEvents: { start: START, pause: PAUSE },
  isMove: ({ type }) => type === "turn",
  moments,
  score,
  rankWinsBy: "cost",
  stars,
};

export const snakePit: DefinedGame<SnakePit> = defineGame(definition);
