// Puts the lines that have changed on the board into the cache.

import type { Line } from "../log/line.js";
import { hasSameEvents } from "../log/tree-edits.js";
import { findLine, type Tree } from "../log/tree.js";
import type { Board, Entry, Environment, Model } from "./model.js";
import { keyOf } from "./serialise.js";

/** A bot may play game after game for ever, so an element holds no more than this of those that are not being written. */
export const MAX_GAMES_IN_MEMORY = 200;

/** Where a line is to be stored, and why. `pointer` is for the line on the board. */
type Destination = Pick<Entry, "slot" | "write" | "pointer">;

/** `before` is the tree as the history last saw it, which tells what is new in the line. */
export const cacheLine = (
  model: Model,
  line: Line,
  { tree, before }: { readonly tree: Tree; readonly before?: Tree },
  { slot, write, pointer }: Destination,
  env: Environment,
): Model => {
  const [key, isCurrent] = [keyOf(line), line === tree.line];
  const known = before && findLine(before, line.id);
  const last = model.entries.findLast((entry) => entry.key === key && entry.write !== "save");
  // An entry with other events is of a line that has since been read again, as another tab left it.
  const old =
    known && last && (last.line.log === known.log || hasSameEvents(last.line.log, known.log))
      ? last
      : undefined;
  const hasMoved = line.hasLocalMoves && line.log.length > (known?.log.length ?? line.at);
  const order = Math.max(env.now, model.order + 1);
  const entry: Entry = {
    ...{ key, line, isCurrent, slot, order, playedAt: env.now, namespace: env.locate().namespace },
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
};

const AUTOSAVE = { write: "autosave", pointer: { kind: "autosave" } } as const;

/** Takes `board` as the current one, and caches what has changed in it since `before`. */
export const cacheBoard = (
  model: Model,
  board: Board,
  before: Tree | undefined,
  env: Environment,
): Model => {
  const { tree, slot, isAutosaved, isSaved, replaces = [] } = board;
  const isFirstWrite = isAutosaved && !board.isStored;
  const isSameShape = tree.others === before?.others && tree.line.id === before.line.id;
  const old = before && !isSameShape ? [...before.others, before.line] : [];
  const [unchanged, keys] = [
    new Set(old),
    new Set(isSameShape ? [] : [...tree.others, tree.line].map(keyOf)),
  ];
  const others = isFirstWrite
    ? tree.others
    : isSameShape
      ? []
      : tree.others.filter((line) => !unchanged.has(line));
  // Rules that cannot play a line must not replace the checksum of the rules that could.
  const changed = [...others, tree.line].filter(
    ({ id, breakdown }) => !breakdown || !before || !findLine(before, id),
  );
  const gone = old
    .map((line) => ({ key: keyOf(line), length: line.log.length }))
    .filter(({ key }) => !keys.has(key));

  const destination: Destination = isAutosaved
    ? { slot, ...AUTOSAVE }
    : { slot, write: isSaved ? "move" : undefined };
  return changed.reduce<Model>(
    (next, line) => cacheLine(next, line, { tree, before }, destination, env),
    {
      ...withoutEntries(model, gone),
      board: isFirstWrite ? { ...board, isStored: true, replaces: undefined } : board,
      removals: isAutosaved ? [...model.removals, ...gone, ...replaces] : model.removals,
    },
  );
};

export const withoutEntries = (
  model: Model,
  lines: readonly { readonly key: string }[],
): Model => ({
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
