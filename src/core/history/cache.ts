// Puts the lines that have changed on the board into the cache.

import type { Line } from "../log/line.js";
import { hasSameEvents } from "../log/tree-edits.js";
import { findLine, linesOf, type Tree } from "../log/tree.js";
import type { Board, Entry, Model } from "./model.js";
import type { Removal } from "./records.js";
import { keyOf } from "./serialise.js";

/** A bot may play game after game for ever, so an element holds no more than this of those that are not being written. */
export const MAX_GAMES_IN_MEMORY = 200;

/** Why some lines are put in the cache. `pointer` is to lead to the one that is on the board. */
type Purpose = Pick<Entry, "write" | "pointer">;

/** The entry that holds a line as the history last saw it. One with other events is from before the line was read again. */
const findEntry = ({ entries }: Model, key: string, { log }: Line): Entry | undefined => {
  const last = entries.findLast((entry) => entry.key === key && entry.write !== "save");
  return last && (last.line.log === log || hasSameEvents(last.line.log, log)) ? last : undefined;
};

/** Caches some of a board's lines. `before` is its tree as the history last saw it, which tells what is new in them. */
export const cacheLines = (
  start: Model,
  lines: readonly Line[],
  { tree, slot, namespace }: Board,
  before: Tree | undefined,
  { write, pointer }: Purpose,
  now: number,
): Model =>
  lines.reduce((model, line) => {
    const [key, isCurrent, order] = [
      keyOf(line),
      line === tree.line,
      Math.max(now, model.order + 1),
    ];
    const known = before && findLine(before, line.id);
    const old = known && findEntry(model, key, known);
    const hasMoved = line.hasLocalMoves && line.log.length > (known?.log.length ?? line.at);
    const entry: Entry = {
      ...{ key, line, isCurrent, slot, namespace, order, playedAt: now },
      cursor: isCurrent ? tree.cursor : line.head,
      createdOrder: old?.createdOrder ?? order,
      from: old?.from ?? (known ?? line).log.length,
      movedOrder: hasMoved ? order : old?.movedOrder,
      write: write === "move" && !hasMoved && old?.write !== "move" ? undefined : write,
      pointer: isCurrent ? pointer : undefined,
    };
    // A save is a copy, and what was played while `autosave` was on is written even if that is now off.
    const isReplaced = write !== "save" && (old?.write !== "autosave" || write === "autosave");
    const rest = model.entries.filter((each) => each !== old || !isReplaced);
    return { ...model, order, entries: [...rest, entry] };
  }, start);

/** The game that is on the board, with its current line last. */
export const linesOfGame = ({ others, line }: Tree): readonly Line[] =>
  [...others, line].filter(({ gameId }) => gameId === line.gameId);

/** Which of a tree's other lines are not as they were, and which lines it has lost. Most changes touch only the current line. */
const compareTrees = (
  before: Tree | undefined,
  tree: Tree,
): readonly [readonly Line[], readonly Removal[]] => {
  if (tree.others === before?.others && tree.line.id === before.line.id) return [[], []];
  const old = new Set(before && linesOf(before));
  const keys = new Set(linesOf(tree).map(keyOf));
  const stored = [...old].map((line) => ({ key: keyOf(line), length: line.log.length }));
  return [tree.others.filter((line) => !old.has(line)), stored.filter(({ key }) => !keys.has(key))];
};

/** Takes `board` as the current one, and caches what has changed in it since `before`. */
export const cacheBoard = (
  model: Model,
  board: Board,
  before: Tree | undefined,
  now: number,
): Model => {
  const { tree, isAutosaved, isStored, isSaved, replaces = [] } = board;
  const [changed, gone] = compareTrees(before, tree);
  // Rules that cannot play a line must not replace the checksum of the rules that could.
  const lines = [...(isAutosaved && !isStored ? tree.others : changed), tree.line].filter(
    ({ id, breakdown }) => !breakdown || !before || !findLine(before, id),
  );
  const rest = gone.length > 0 ? withoutEntries(model, gone) : model;
  if (!isAutosaved)
    return cacheLines(
      { ...rest, board },
      lines,
      board,
      before,
      { write: isSaved ? "move" : undefined },
      now,
    );
  const removals = [...model.removals, ...gone, ...replaces];
  const next = { ...rest, removals, board: { ...board, isStored: true, replaces: undefined } };
  return cacheLines(
    next,
    lines,
    board,
    before,
    { write: "autosave", pointer: { kind: "autosave" } },
    now,
  );
};

export const withoutEntries = (model: Model, lines: readonly Removal[]): Model => ({
  ...model,
  entries: model.entries.filter(
    ({ key, write }) => write === "save" || !lines.some((line) => line.key === key),
  ),
});

/** Lets go of empty deals and of the oldest games, apart from any that can be expected to reach the database. */
export const pruneCache = (model: Model): Model => {
  const played = model.entries.filter(({ line }) => line.log.length > 0);
  const games = [...new Set(played.map(({ line }) => line.gameId).reverse())];
  const kept = new Set([...games.slice(0, MAX_GAMES_IN_MEMORY), model.board?.tree.line.gameId]);
  const isKept = ({ line, write }: Entry): boolean =>
    kept.has(line.gameId) || write === "save" || (write !== undefined && !model.problem);
  return { ...model, entries: model.entries.filter(isKept) };
};
