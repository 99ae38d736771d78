// What the debugger calls branches are the lines of the board's tree. It keeps none of its own.

import { map, type Option } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { findDifference, type Future } from "../log/difference.js";
import type { Line } from "../log/line.js";
import { eventsOf, stateAt, type Timeline } from "../log/timeline.js";
import { hasSameEvents } from "../log/tree-edits.js";
import { linesOf, type Tree } from "../log/tree.js";
import { commonPrefixLength } from "./log.js";

/** Only the current game's lines can be removed. The others belong to other games on the same board. */
export const isOfCurrentGame = (tree: Tree, line: Line): boolean =>
  line.gameId === tree.line.gameId;

/** The oldest first. A line of another game is left out if it is empty, or if a listed line has the same events. */
export const listedBranches = (tree: Tree): readonly Line[] => {
  const lines = linesOf(tree);
  const listed = lines.filter((line) => isOfCurrentGame(tree, line));
  for (const line of lines) {
    const isListed = listed.some(({ log }) => hasSameEvents(log, line.log));
    if (!isListed && line.log.length > 0) listed.push(line);
  }
  return listed.sort((a, b) => a.number - b.number);
};

/** The line that the current game began with: its oldest that was not forked from another of its lines. */
export const originalLineOf = (tree: Tree): Line => {
  const lines = linesOf(tree).filter((line) => isOfCurrentGame(tree, line));
  return lines.find(({ parent }) => lines.every(({ id }) => id !== parent)) ?? tree.line;
};

/** The least cursor at which two branches show different snapshots. */
export function* findBranchDifference(a: Timeline, b: Timeline): Work<Option<number>> {
  const shared = commonPrefixLength(a, b);
  const futureOf = (timeline: Timeline): Future<GameTypes> => ({
    state: stateAt(timeline, shared),
    events: eventsOf(timeline, shared),
  });
  const difference = yield* findDifference(a.game, futureOf(a), futureOf(b));
  return map((after: number) => shared + after)(difference);
}
