// How the player stands against a ghost. Two runs are lined up by their ticks or moves, so pauses take no time.

import type { Race } from "../element/race.js";
import { betterFirst, hasWon, outcomeAt } from "../log/outcome.js";
import { afterSteps, type Timeline } from "../log/timeline.js";
import { isOver, type Tree } from "../log/tree.js";

const VERDICTS = { [-1]: "won", 0: "tied", 1: "lost" } as const;

export const standingAgainst = (tree: Tree, ghost: Timeline): Race<unknown> => {
  const beside = afterSteps(ghost, tree.tally.steps);
  const ours = outcomeAt(tree.timeline, tree);
  const theirs = outcomeAt(ghost, isOver(tree) && !hasWon(ours) ? ghost.end : beside);
  return {
    ghost: beside.state,
    ghostAtEnd: ghost.end.state,
    lead: ours.score - theirs.score,
    hasGhostWon: hasWon(theirs) && betterFirst.compare(ours, theirs) > 0,
    verdict: isOver(tree)
      ? VERDICTS[betterFirst.compare(ours, outcomeAt(ghost, ghost.end))]
      : undefined,
  };
};
