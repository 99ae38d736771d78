// Puts the lines that have changed on the board into the cache.

import type { Line } from "../log/line.js";
import { hasSameEvents } from "../log/tree-edits.js";
import { findLine, linesOf, type Tree } from "../log/tree.js";
import type { Board, Entry, Model } from "./model.js";
import type { Removal } from "./records.js";
import { keyOf } from "./serialise.js";

/** A bot may play game after game for ever, so an element holds no more than this of those that are not being written. */
export const MAX_GAMES_IN_MEMORY = 200;

/** What is to become of some lines in the cache. `pointer` is to lead to the one that is on the board. */
interface Purpose extends Pick<Entry, "write" | "pointer"> {
  /** Whether they are only being stored again, so that none counts as having just been played. */
  readonly isRewrite?: boolean;
}

/**
 * The entry that a line was last cached as. If the entry with its key has other events, then the line
 * has since been read from the database, as another tab left it, and that entry is not its own.
 */
const findEntry = ({ entries }: Model, key: string, { log }: Line): Entry | undefined => {
  const last = entries.findLast((entry) => entry.key === key && entry.write !== "save");
  return last && (last.line.log === log || hasSameEvents(last.line.log, log)) ? last : undefined;
};

/** A save is a copy, and what was played while `autosave` was on is written even if that is now off. */
const replaces = ({ write }: Entry, old: Entry): boolean =>
  write !== "save" && (old.write !== "autosave" || write === "autosave");

/** Caches some of a board's lines. `before` is its tree as the history last saw it, which tells what is new in them. */
export const cacheLines = (
  start: Model,
  lines: readonly Line[],
  { tree, slot, namespace }: Board,
  before: Tree | undefined,
  { write, pointer, isRewrite }: Purpose,
  now: number,
): Model =>
  lines.reduce((model, line) => {
    const key = keyOf(line);
    const order = Math.max(now, model.order + 1);
    const known = before && findLine(before, line.id);
    const old = known && findEntry(model, key, known);
    const hasMoved = line.hasLocalMoves && line.log.length > (known?.log.length ?? line.at);
    const hasNoMoveToReport = write === "move" && !hasMoved && old?.write !== "move";
    const entry: Entry = {
      key,
      line,
      slot,
      namespace,
      order,
      playedAt: now,
      isCurrent: isRewrite ? old?.isCurrent === true : line === tree.line,
      cursor: line === tree.line ? tree.cursor : line.head,
      createdOrder: old?.createdOrder ?? order,
      movedOrder: hasMoved ? order : old?.movedOrder,
      from: old?.from ?? (known ?? line).log.length,
      writer: old?.writer ?? tree.id,
      write: hasNoMoveToReport ? undefined : write,
      pointer: isRewrite ? old?.pointer : line === tree.line ? pointer : undefined,
    };
    return {
      ...model,
      order,
      entries: [...model.entries.filter((each) => each !== old || !replaces(entry, each)), entry],
      // A line may come back before its removal has been written.
      removals: model.removals.filter((removal) => removal.key !== key),
    };
  }, start);

/** The game that is on the board, with its current line last. */
export const linesOfGame = ({ others, line }: Tree): readonly Line[] =>
  [...others, line].filter(({ gameId }) => gameId === line.gameId);

export const removalOf = (line: Line): Removal => ({ key: keyOf(line), length: line.log.length });

/** Which of a tree's other lines are not as they were, and which lines it has lost. Most changes touch only the current line. */
const compareTrees = (
  before: Tree | undefined,
  tree: Tree,
): readonly [readonly Line[], readonly Removal[]] => {
  if (tree.others === before?.others && tree.line.id === before.line.id) return [[], []];
  const old = new Set(before && linesOf(before));
  const keys = new Map(linesOf(tree).map((line) => [line.id, keyOf(line)]));
  // A new version of the rules gives every line a new key. A line that it cannot play has only the old one.
  const isAllPlayable = linesOf(tree).every(({ breakdown }) => !breakdown);
  const gone = [...old].flatMap((line): readonly Removal[] => {
    const removal = removalOf(line);
    if (!keys.has(line.id)) return [removal];
    return isAllPlayable && keys.get(line.id) !== removal.key
      ? [{ ...removal, reason: "superseded" }]
      : [];
  });
  return [tree.others.filter((line) => !old.has(line)), gone];
};

/** Takes `board` as the current one, and caches what has changed in it since `before`. */
export const cacheBoard = (
  model: Model,
  board: Board,
  before: Tree | undefined,
  now: number,
): Model => {
  const { tree, isAutosaved, isWhollyStored, migratedFrom = [] } = board;
  const [changed, gone] = compareTrees(before, tree);
  // Rules that cannot play a line must not replace the checksum of the rules that could.
  const lines = [...(isAutosaved && !isWhollyStored ? tree.others : changed), tree.line].filter(
    ({ id, breakdown }) => !breakdown || !before || !findLine(before, id),
  );
  const rest = gone.length > 0 ? withoutEntries(model, gone) : model;
  if (!isAutosaved) {
    const write = model.usesSaves ? "move" : undefined;
    return cacheLines({ ...rest, board }, lines, board, before, { write }, now);
  }
  const removals = [...model.removals, ...gone, ...migratedFrom];
  const next = {
    ...rest,
    removals,
    board: { ...board, isWhollyStored: true, migratedFrom: undefined },
  };
  // An online game is kept, but it does not displace the game that the element would resume.
  const pointer = tree.remote ? undefined : ({ kind: "autosave" } as const);
  return cacheLines(next, lines, board, before, { write: "autosave", pointer }, now);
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
