// How the player stands against a ghost. Two runs are lined up by their ticks or moves, so pauses take no time.

import type { Race } from "../element/race.js";
import { hasWon, outcomeAt, outcomeOf } from "../log/outcome.js";
import { betterOutcomeFirst } from "../log/ranking.js";
import { checkpointAfterSteps, type Timeline } from "../log/timeline.js";
import { isOver, type Tree } from "../log/tree.js";

const VERDICT_BY_ORDERING = { [-1]: "won", 0: "tied", 1: "lost" } as const;

export const standingAgainst = (tree: Tree, ghost: Timeline): Race<unknown> => {
  const beside = checkpointAfterSteps(ghost, tree.tally.steps);
  const { seats } = tree.line;
  const ours = outcomeOf(tree);
  const theirs = outcomeAt(ghost, isOver(tree) && !hasWon(ours) ? ghost.end : beside, seats);
  return {
    ghost: beside.state,
    ghostAtEnd: ghost.end.state,
    lead: ours.score - theirs.score,
    hasGhostWon: hasWon(theirs) && betterOutcomeFirst.compare(ours, theirs) > 0,
    verdict: isOver(tree)
      ? VERDICT_BY_ORDERING[betterOutcomeFirst.compare(ours, outcomeAt(ghost, ghost.end, seats))]
      : undefined,
  };
};
