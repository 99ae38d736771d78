// From a stored game to a tree for the board, under whichever rules the game has today.

import { isLeft, isRight, left, right, type Either } from "fp-ts/Either";
import type { Game } from "../game/game.js";
import { catchInWork, type Work } from "../game/work.js";
import type { Line } from "../log/line.js";
import { seek, withCurrentLine, type Tree } from "../log/tree.js";
import type { StoredLines } from "./commits.js";
import type { LineRecord } from "./records.js";
import { emptyTimelineFromHeading, restoreLines, asStoredDataProblem } from "./restore.js";
import type { RestoreFailure, RestoredLine, StoredTree } from "./restore.js";
import { parseHeadingIfOldVersion, migrateTree, createEventMigrator } from "./rules-migration.js";

export interface OpenedGame {
  readonly tree: Tree;
  readonly stored: StoredLines;
}

/** The lines that could be restored, in the order in which they were last on a board. They are numbered below any new one. */
export const restoredLinesById = (
  restored: readonly RestoredLine[],
  firstNumber = -restored.length,
): StoredLines =>
  new Map(
    restored
      .flatMap(({ record, line }, place) =>
        isRight(line) ? [{ record, line: { ...line.right, number: firstNumber + place } }] : [],
      )
      .sort((a, b) => a.record.order - b.record.order)
      .map(({ record: { key, length, isListed }, line }) => [
        line.id,
        { key, line, length, isListed },
      ]),
  );

/** The line with another id, so that the stored one stays as it is. */
const copyLineWithNewId = (treeId: string, line: Line): Line => ({
  ...line,
  ...{ id: `${treeId}:${line.id}`, parent: `${treeId}:${line.parent}`, hasLocalMoves: false },
});

/**
 * `target` is the line to put on the board. With `isForced`, the game opens as a copy even if today's
 * rules make something else of it, and without any other line that they cannot play.
 */
export function* openStoredGame(
  game: Game,
  treeId: string,
  found: StoredTree,
  target: LineRecord,
  isForced?: boolean,
): Work<Either<RestoreFailure, OpenedGame>> {
  const mayDrop = ({ key }: LineRecord): boolean => isForced === true && key !== target.key;
  const old = parseHeadingIfOldVersion(game, found.heading);
  const migrated = old && (yield* migrateTree(game, old, found, mayDrop));
  // Where `migrate` only declines, the game is as outdated as it would be without one.
  if (migrated && isLeft(migrated) && migrated.left.code !== "wrong-version") return migrated;
  const stored = migrated && isRight(migrated) ? migrated.right : found;

  const claims = isForced ? { version: game.version } : { edition: target.edition };
  const empty = yield* catchInWork(emptyTimelineFromHeading(game, stored.heading, claims), left);
  if (isLeft(empty)) {
    const isOutdated = target.checksum !== undefined || empty.left.code === "wrong-version";
    return left(isForced ? empty.left : isOutdated ? "outdated" : asStoredDataProblem(empty.left));
  }
  const restored = yield* restoreLines(stored, empty.right, isForced);
  const failure = restored.find(({ record, line }) => isLeft(line) && !mayDrop(record))?.line;
  if (failure && isLeft(failure)) return failure;

  // What is stored is the line as it was before any migration.
  const asStored = (record: LineRecord): LineRecord =>
    found.lines.find((each) => each.record.key === record.key)?.record ?? record;
  const usable = restoredLinesById(
    restored.map(({ record, line }) => ({ record: asStored(record), line })),
  );
  // A migrated game replaces the stored one when it is next written, but a save must stay as it was.
  const isCopy = isForced || (stored !== found && found.lines.some(({ record }) => record.isSaved));
  const asNewGame = isForced && { gameId: `${treeId}_`, isFromFile: true };
  const lines = [...usable.values()].map(({ line }) =>
    isCopy ? { ...copyLineWithNewId(treeId, line), ...asNewGame } : line,
  );
  const place = [...usable.keys()].indexOf(target.id);
  const [line, cursor] = [
    lines[place],
    restored.find(({ record }) => record.key === target.key)?.record.cursor,
  ];
  if (!line) return left("outdated");
  const tree = withCurrentLine({ id: treeId, count: 1, others: lines.toSpliced(place, 1) }, line);
  return right({ tree: seek(tree, cursor ?? Infinity), stored: isCopy ? new Map() : usable });
}

/** The setup of a stored game, if today's rules can read it. */
export function* readStoredSetup(
  game: Game,
  heading: string,
  record: LineRecord,
): Work<object | undefined> {
  const old = parseHeadingIfOldVersion(game, heading);
  const migrated = old && (yield* createEventMigrator(game, old, record)([]));
  if (migrated && isRight(migrated)) return migrated.right.setup;
  const empty = yield* catchInWork(
    emptyTimelineFromHeading(game, heading, { version: game.version }),
    left,
  );
  return isRight(empty) ? empty.right.setup : undefined;
}
