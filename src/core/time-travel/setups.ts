import { isSameSetup } from "../game/game.js";
import { withTimeline, singleBranch, type Branches } from "./branches.js";
import type { Playthrough, Timeline } from "./log.js";

// A game that was replaced can come back, so its branches are kept.

export interface BranchesBySetup {
  readonly branches: Branches;
  /** The branches of earlier setups, the latest first. */
  readonly earlierSetups: readonly Branches[];
}

/** Each holds whole timelines in memory. */
const MAX_EARLIER_SETUPS = 4;

/** What redo would bring back is a line of play too. */
export const branchesOf = ({ timeline, undone }: Playthrough): Branches =>
  withTimeline(singleBranch(undone ?? timeline), timeline);

const isFor = ({ current }: Branches, { game, setup }: Timeline): boolean =>
  isSameSetup(game, setup, current.timeline.setup);

/** Takes in whatever the game now has, on this setup or on another. */
export const withPlaythrough = (
  { branches, earlierSetups }: BranchesBySetup,
  playthrough: Playthrough,
): BranchesBySetup => {
  const { timeline } = playthrough;
  if (isFor(branches, timeline))
    return { branches: withTimeline(branches, timeline), earlierSetups };
  const found = earlierSetups.find((each) => isFor(each, timeline));
  const left = [branches, ...earlierSetups].filter(
    (each) => each !== found && each.others.length > 0,
  );
  return {
    branches: found ? withTimeline(found, timeline) : branchesOf(playthrough),
    earlierSetups: left.slice(0, MAX_EARLIER_SETUPS),
  };
};
