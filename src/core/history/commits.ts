// Works out what has to be written for a tree, by comparing it with what is known to be stored.

import { toUndefined, tryCatch } from "fp-ts/Option";
import { isEndState } from "../game/game.js";
import type { Work } from "../game/work.js";
import { toRuns } from "../log/events.js";
import { isFinished, type Line } from "../log/line.js";
import { emptyRecording } from "../log/recording.js";
import { costInMovesOrMs } from "../log/tally.js";
import { checkpointAt, eventsOf, countSharedEvents, type Timeline } from "../log/timeline.js";
import { findLine, linesOf, type Tree } from "../log/tree.js";
import { checksumOf } from "./checksum.js";
import { EVENTS_PER_STORED_ROW, treeHeadingJson, lineKey, treeIdFromHeading } from "./records.js";
import type { Commit, LineData, LinePointerData, Slot } from "./records.js";

/** A line as it was when it was last read from the database, or written to it. */
export interface StoredLine {
  readonly key: string;
  readonly line: Line;
  /** How many events are stored. That is the length of the line's log, unless it has been migrated since. */
  readonly length: number;
  readonly isListed: boolean;
  /** The line must stay stored though this tree no longer has it: it has been unloaded, or another tab has taken it over. */
  readonly isReleased?: boolean;
}

/** By the lines' ids. */
export type StoredLines = ReadonlyMap<string, StoredLine>;

export interface WriteRequest {
  readonly tree: Tree;
  readonly stored: StoredLines;
  readonly slot: Slot;
  readonly namespace: string;
  readonly time: number;
  /** Which lines to write: all that have changed, only the current game's, or none. */
  readonly scope: "tree" | "game" | "none";
  /** The pointers to set to the current line. */
  readonly pointers: readonly Pick<LinePointerData, "kind" | "query" | "requestedBoard">[];
  readonly moved?: string;
}

export const isSaveRequest = ({ pointers }: WriteRequest): boolean =>
  pointers.some(({ kind }) => kind === "save");

/** A setup is large, and its tree's id is wanted after every move. */
const treeIdCache = new WeakMap<object, { readonly version: unknown; readonly id: string }>();

export const cachedTreeIdOf = ({ game, setup }: Timeline): string => {
  const known = treeIdCache.get(setup);
  if (known && known.version === game.version) return known.id;
  const id = treeIdFromHeading(treeHeadingJson(game, setup));
  treeIdCache.set(setup, { version: game.version, id });
  return id;
};

const hasOwnEvents = ({ cause, at, log }: Line): boolean =>
  log.length > (cause === "fork" ? at : 0);

/**
 * The ids of the lines that get a row in Earlier games. An unfinished line has none once the player
 * has gone back along it and played something else, unless they have since returned to it.
 */
export const listedLineIds = ({ line, others }: Tree): ReadonlySet<string> => {
  const played = [...others, line].filter(hasOwnEvents);
  const latest = new Map(played.map((each) => [each.gameId, each]));
  const forked = new Set(played.map(({ gameId, parent }) => `${gameId} ${parent}`));
  const isListed = (each: Line): boolean =>
    latest.get(each.gameId) === each ||
    !forked.has(`${each.gameId} ${each.id}`) ||
    isFinished(each);
  return new Set(played.filter(isListed).map(({ id }) => id));
};

/** A fault in a game's rules is reported where it is met in play. It must not cost the player the game too. */
const undefinedIfThrown = <A>(work: () => A): A | undefined => toUndefined(tryCatch(work));

/** A finished line is shown by its ending, even if that has been undone. */
export const lineSummaryOf = (line: Line): LineData["summary"] => {
  const { log } = line;
  const { game, setup } = log;
  const eventCount = isFinished(line) ? log.length : line.head;
  const { state, tally } = checkpointAt(log, eventCount);
  return {
    ...{ status: game.summary(state).status, isOver: isEndState(game, state), eventCount },
    cost: costInMovesOrMs(game, setup, tally.steps),
    score: game.score && Number.isFinite(tally.score) ? tally.score : undefined,
    winner: undefinedIfThrown(() => game.winner?.(state)),
  };
};

export const lineDataOf = (tree: Tree, line: Line, isListed: boolean, slot: Slot): LineData => {
  const { log, id, gameId, parent, cause, at, skipped, head, help, helpAtEnd } = line;
  const { rewinds, seats, seed, player, isFromFile, hasLocalMoves } = line;
  return {
    ...{ id, gameId, parent, cause, at, skipped, head, help, helpAtEnd, rewinds, seats },
    ...{ seed, player, isFromFile, hasLocalMoves, isListed, slot },
    length: log.length,
    cursor: line === tree.line ? tree.cursor : head,
    edition: emptyRecording(log.game, {}).edition,
    summary: lineSummaryOf(line),
    checksum: undefinedIfThrown(() => checksumOf(log.game.snapshot(log.end.state))),
  };
};

/**
 * A new line stores no event that its parent has stored already. A copy of a stored line has no base,
 * so that the database can see that it is one.
 */
const storedParentPrefix = (line: Line, stored: StoredLines): Commit["lines"][number]["base"] => {
  if (!line.hasLocalMoves && hasOwnEvents(line)) return undefined;
  const parent = stored.get(line.parent ?? "");
  if (
    !parent ||
    line.at === 0 ||
    parent.line.log.game.recordingFields !== line.log.game.recordingFields
  )
    return undefined;
  const length = Math.min(line.at, countSharedEvents(parent.line.log, line.log));
  return length > 0 ? { key: parent.key, length } : undefined;
};

function* serialiseEventRows(log: Timeline, from: number): Work<readonly string[]> {
  const rows: string[] = [];
  for (let start = from; start < log.length; start += EVENTS_PER_STORED_ROW) {
    rows.push(JSON.stringify(toRuns(eventsOf(log, start, start + EVENTS_PER_STORED_ROW))));
    yield;
  }
  return rows;
}

export interface PreparedCommit {
  readonly commit: Commit;
  /** What will be stored once the commit has been made. */
  readonly stored: StoredLines;
}

export function* prepareCommit(request: WriteRequest): Work<PreparedCommit> {
  const { tree, slot, namespace, time, scope, moved } = request;
  const { game, setup } = tree.timeline;
  const treeId = cachedTreeIdOf(tree.timeline);
  // Under another version of the rules it is another tree, so every line is written afresh.
  const stored = new Map(
    [...request.stored].filter(([id, { key }]) => key === lineKey(treeId, id)),
  );
  const heading = stored.size > 0 ? undefined : treeHeadingJson(game, setup);
  const removed = [...request.stored]
    .filter(
      ([id, { isReleased }]) =>
        scope === "tree" && !isReleased && !(stored.has(id) && findLine(tree, id)),
    )
    .map(([, { key, length }]) => ({ key, length }));

  const listed = listedLineIds(tree);
  const lines: Commit["lines"][number][] = [];
  for (const line of scope === "none" ? [] : linesOf(tree)) {
    const known = stored.get(line.id);
    const isInGame = line.gameId === tree.line.gameId;
    const isListed = listed.has(line.id);
    const hasChanged =
      line !== known?.line || line === tree.line || (isInGame && isListed !== known.isListed);
    // Rules that cannot play a line must not replace the checksum of the rules that could.
    if (!hasChanged || (known && line.breakdown) || (scope === "game" && !isInGame)) continue;
    const base = known ? undefined : storedParentPrefix(line, stored);
    const from = known?.length ?? base?.length ?? 0;
    const notes = line.notes === known?.line.notes ? undefined : JSON.stringify(line.notes);
    const data = lineDataOf(tree, line, isListed, slot);
    lines.push({
      data,
      isNew: !known,
      base,
      from,
      notes,
      rows: yield* serialiseEventRows(line.log, from),
    });
    stored.set(line.id, { key: lineKey(treeId, line.id), line, length: data.length, isListed });
  }
  for (const [id, { isReleased }] of stored) {
    if (scope === "tree" && !isReleased && !findLine(tree, id)) stored.delete(id);
  }

  const { id, gameId, head } = tree.line;
  const target = {
    game: game.name,
    version: game.version,
    slot,
    tree: treeId,
    line: lineKey(treeId, id),
    gameId,
  };
  const pointers = request.pointers.map((pointer) => ({
    ...target,
    ...pointer,
    ...(pointer.kind === "save" && { head, cursor: tree.cursor }),
  }));
  const about = { namespace, game: game.name, tree: treeId, writer: tree.id, time };
  return { commit: { ...about, heading, lines, removed, pointers, current: id, moved }, stored };
}
