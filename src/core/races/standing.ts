// How the player stands against a ghost. Two runs are lined up by their ticks or moves, so pauses take no time.

import type { Race } from "../element/race.js";
import { hasWon, outcomeAt, outcomeOf, type Outcome } from "../log/outcome.js";
import { compareOutcomes, type Comparison } from "../log/ranking.js";
import { checkpointAfterSteps, type Timeline } from "../log/timeline.js";
import { isOver, type Tree } from "../log/tree.js";

const VERDICT_BY_ORDERING = { [-1]: "won", 0: "tied", 1: "lost" } as const;

/** The player's run beside the ghost's whole one. */
export interface RaceFinish extends Comparison {
  readonly ours: Outcome;
  readonly theirs: Outcome;
}

/** There is none until the player's game is over. */
export const finishAgainst = (tree: Tree, ghost: Timeline): RaceFinish | undefined => {
  if (!isOver(tree)) return undefined;
  const [ours, theirs] = [outcomeOf(tree), outcomeAt(ghost, ghost.end, tree.line.seats)];
  return { ours, theirs, ...compareOutcomes(ours, theirs, ghost.game.rankWinsBy) };
};

export const standingAgainst = (tree: Tree, ghost: Timeline): Race<unknown> => {
  const beside = checkpointAfterSteps(ghost, tree.tally.steps);
  const [ours, finish] = [outcomeOf(tree), finishAgainst(tree, ghost)];
  const theirs =
    finish && !hasWon(ours) ? finish.theirs : outcomeAt(ghost, beside, tree.line.seats);
  return {
    ghost: beside.state,
    ghosts: [beside.state],
    ghostAtEnd: ghost.end.state,
    lead: ours.score - theirs.score,
    hasGhostWon: hasWon(theirs) && compareOutcomes(ours, theirs, ghost.game.rankWinsBy).order > 0,
    verdict: finish && VERDICT_BY_ORDERING[finish.order],
  };
};
