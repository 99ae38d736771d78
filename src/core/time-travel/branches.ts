// The debugger has no branches of its own. It lists those of the game on the board, after those of
// the history's other games on that board.

import { map, type Option } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { allBranches, hasSameEvents } from "../history/branches.js";
import { findDifference, type Future } from "../log/difference.js";
import { eventsOf, stateAt } from "../log/timeline.js";
import { sharedLength, type Branch, type Playthrough, type Timeline } from "./log.js";
import type { Inspection } from "./model.js";

export interface ListedBranch extends Branch {
  /** Whether it is one of the game's own, which can be removed. The others have ids below 0. */
  readonly isOwn: boolean;
}

/** No two have the same events. */
export const listedBranches = ({ playthrough, tries }: Inspection): readonly ListedBranch[] => {
  const own = allBranches(playthrough).map((branch) => ({ ...branch, isOwn: true }));
  const others: ListedBranch[] = [];
  for (const [place, branch] of (tries ?? []).flatMap(allBranches).entries()) {
    const isTwin = ({ timeline }: Branch): boolean => hasSameEvents(timeline, branch.timeline);
    if (!own.some(isTwin) && !others.some(isTwin))
      others.push({ ...branch, id: -1 - place, isOwn: false });
  }
  return [...others, ...own];
};

/** The line that the game began with. */
export const originalOf = (playthrough: Playthrough): Branch =>
  allBranches(playthrough).reduce((first) => first);

/** The least cursor at which two branches show different snapshots. */
export function* comparing(a: Timeline, b: Timeline): Work<Option<number>> {
  const shared = sharedLength(a, b);
  const futureOf = (timeline: Timeline): Future<GameTypes> => ({
    state: stateAt(timeline, shared),
    events: eventsOf(timeline, shared),
  });
  const difference = yield* findDifference(a.game, futureOf(a), futureOf(b));
  return map((after: number) => shared + after)(difference);
}
