import { isSameSetup } from "../game/game.js";
import { following, planted, type Branches } from "./branches.js";
import type { Playthrough, Timeline } from "./log.js";

// A game that was replaced can come back, so its branches wait on a shelf.

export interface Shelved {
  readonly branches: Branches;
  /** The branches of earlier setups, the latest first. */
  readonly shelf: readonly Branches[];
}

/** Each holds whole timelines in memory. */
const SHELF_SIZE = 4;

/** What redo would bring back is a line of play too. */
export const branchesOf = ({ timeline, undone }: Playthrough): Branches =>
  following(planted(undone ?? timeline), timeline);

const isFor = ({ current }: Branches, { game, setup }: Timeline): boolean =>
  isSameSetup(game, setup, current.timeline.setup);

/** Takes in whatever the game now has, on this setup or on another. */
export const turningTo = ({ branches, shelf }: Shelved, playthrough: Playthrough): Shelved => {
  const { timeline } = playthrough;
  if (isFor(branches, timeline)) return { branches: following(branches, timeline), shelf };
  const found = shelf.find((each) => isFor(each, timeline));
  const left = [branches, ...shelf].filter((each) => each !== found && each.others.length > 0);
  return {
    branches: found ? following(found, timeline) : branchesOf(playthrough),
    shelf: left.slice(0, SHELF_SIZE),
  };
};
