import { isTick, type Game, type GameTypes } from "../game/game.js";

/** The running totals of a log. The kit counts these, so that no game has to. */
export interface Tally {
  /** The ticks that have changed the state or, in a game without a clock, the moves that have. */
  readonly steps: number;
  /** In a game for several that has no clock, each seat's share of `steps`. A seat that has not moved may be missing. */
  readonly movesBySeat?: Readonly<Record<number, number>>;
  /** 0 in a game that declares no score. */
  readonly score: number;
  /** How many steps had been taken when the score last changed. */
  readonly scoredAt: number;
}

/** A state, with the tally of the events that led to it. */
export interface Checkpoint<G extends GameTypes = GameTypes> {
  readonly state: G["state"];
  readonly tally: Tally;
}

export const firstCheckpoint = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Checkpoint<G> => {
  const state = game.init(setup);
  return { state, tally: { steps: 0, score: game.score?.(state) ?? 0, scoredAt: 0 } };
};

/** Plays one event. Where that changes nothing, it returns the very same checkpoint. */
export const advanceCheckpoint = <G extends GameTypes>(
  game: Game<G>,
  from: Checkpoint<G>,
  event: G["event"],
): Checkpoint<G> => {
  const state = game.update(from.state, event);
  if (state === from.state) return from;
  const isStep = game.clock ? isTick(game, event) : game.isMove(event);
  const steps = from.tally.steps + (isStep ? 1 : 0);
  const score = game.score?.(state) ?? 0;
  const scoredAt = score === from.tally.score ? from.tally.scoredAt : steps;
  if (!game.turn || game.clock) return { state, tally: { steps, score, scoredAt } };
  const { movesBySeat: before } = from.tally;
  const seat = game.turn(from.state);
  const movesBySeat = isStep ? { ...before, [seat]: (before?.[seat] ?? 0) + 1 } : before;
  return { state, tally: { steps, movesBySeat, score, scoredAt } };
};

/** What so many steps cost the player: moves or, in a game with a clock, milliseconds. */
export const costInMovesOrMs = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  steps: number,
): number => steps * (game.clock?.tickMs(setup) ?? 1);
