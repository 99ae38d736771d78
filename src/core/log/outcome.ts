// How a run went.

import type { Game, GameTypes } from "../game/game.js";
import { computerOpponentIn } from "./line.js";
import { costInMovesOrMs, type Checkpoint } from "./tally.js";
import { statusOf, type Tree } from "./tree.js";

export interface Outcome {
  readonly status: string;
  readonly score: number;
  /** In moves or, in a game with a clock, milliseconds. */
  readonly cost: number;
  /** The cost at which the final score was reached. A result that was stored may lack it. */
  readonly scoredAt?: number;
}

/** A game for two is told from side 0, which is the player's side against the computer. */
const statusForFirstSide = <G extends GameTypes>(game: Game<G>, state: G["state"]): string => {
  const winner = game.winner?.(state);
  return winner === 0 ? "won" : winner === 1 ? "lost" : game.summary(state).status;
};

/** The status for the people at the device. If two of them share it, either one's win is a win. */
export const statusForHumanPlayers = (tree: Tree): string => {
  const winner = tree.timeline.game.winner?.(tree.state);
  if (winner === undefined) return statusOf(tree);
  return winner === 1 && computerOpponentIn(tree.line.seats) ? "lost" : "won";
};

export const outcomeAt = <G extends GameTypes>(
  { game, setup }: { readonly game: Game<G>; readonly setup: G["setup"] },
  { state, tally }: Checkpoint<G>,
): Outcome => ({
  status: statusForFirstSide(game, state),
  score: tally.score,
  cost: costInMovesOrMs(game, setup, tally.steps),
  scoredAt: costInMovesOrMs(game, setup, tally.scoredAt),
});

export const hasWon = ({ status }: Outcome): boolean => status === "won";
