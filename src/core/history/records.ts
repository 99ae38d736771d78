// The stored form of the history, which docs/reference/formats.md describes. A line's events are a chain of rows
// that begins with its board's heading. Autosaves and saves are pointers to lines.

import { flatMap, tryCatch } from "fp-ts/Either";
import * as t from "io-ts";
import { accepting, anObject, decode, flag, list, object, oneOf, text } from "../game/codec.js";
import { wholeNumber, type Codec } from "../game/codec.js";
import { assertValid, type Problem, type Result } from "../game/problem.js";
import { version } from "../game/version.js";
import { HELP_KINDS } from "../log/help.js";
import { MAX_EVENTS } from "../log/limits.js";
import { LINE_CAUSES, type Line } from "../log/line.js";
import { seatCodec } from "../log/seats.js";
import { checksumCodec } from "./checksum.js";

export const listOf = <A>(item: Codec<A>): Codec<readonly A[]> => list(item, 0, MAX_EVENTS);

const index = wholeNumber(0, MAX_EVENTS);
const count = wholeNumber(0);
const help = listOf(oneOf(HELP_KINDS));

/** Games from before there were namespaces have this one. Every namespace lists them, as every page did then. */
export const SHARED_NAMESPACE = 0;

const namespace = accepting("a namespace", (value) => value === SHARED_NAMESPACE || text.is(value));

/**
 * An element resumes the last game that was played in the same slot. `place` is its `storage-key`, or the
 * name that `place.ts` makes up. `hostGame` is a hash of the recording, file or ghost that the host has named.
 */
export const slotCodec = object({ place: text }, { seed: text, options: anObject, hostGame: text });

/** A row's id is a hash of its text and of the row before it, so lines that begin alike share their rows. */
const rowCodec = object({ id: text, text }, { previous: text });

/** The fields of a `Line` that are stored as they are. */
const lineFieldsCodec = object(
  {
    id: text,
    gameId: text,
    cause: oneOf(LINE_CAUSES),
    at: index,
    head: index,
    help,
    skipped: listOf(object({ index, event: t.unknown })),
    seats: listOf(seatCodec),
  },
  {
    parent: text,
    helpAtEnd: help,
    rewinds: count,
    seed: text,
    player: text,
    isFromFile: flag,
    hasLocalMoves: flag,
  },
);

export const storedFieldsOf = (line: Line): LineRecord["line"] =>
  assertValid(decode(lineFieldsCodec, "line", line));

export const lineRecordCodec = object(
  {
    key: text,
    game: text,
    namespace,
    line: lineFieldsCodec,
    length: index,
    cursor: index,
    /** The ids of its first and last rows, and the JSON of the events that do not yet fill another. */
    board: text,
    lastRow: text,
    tail: text,
    /** What Earlier games shows of it without a replay. */
    summary: object(
      { status: text, isOver: flag, eventCount: index },
      { cost: t.number, score: t.number, winner: count },
    ),
    /** When it was made, and when it last changed on a board. Unlike the device's clock, these never go back. */
    createdOrder: t.number,
    order: t.number,
    /** The id of the tree in memory that last added events to it. */
    writer: text,
  },
  {
    notesRow: text,
    checksum: checksumCodec,
    slot: slotCodec,
    playedAt: t.number,
    wasSaved: flag,
    /** The order of its last move. */
    movedOrder: t.number,
  },
);

const kind = oneOf(["autosave", "save"]);

const pointerDetails = {
  version,
  /** A save has its own position, since its line may go on. */
  head: index,
  cursor: index,
  /** For a save: the page's query string, and a hash of the board that its attributes asked for. */
  query: text,
  requestedBoard: text,
  /** Format 1 gave an element one place whatever shadow roots it was in. */
  isForAnyHost: flag,
};

export const pointerCodec = object(
  { kind, game: text, slot: slotCodec, line: text, gameId: text, order: t.number },
  pointerDetails,
);

/** All that is needed to store one line. It is plain JSON, so that it can wait in the journal. */
export const writeCodec = object(
  /** `from` is how many events the line had before this element added any that are not yet stored. */
  { record: lineRecordCodec, rows: listOf(rowCodec), from: index, isCurrent: flag },
  /** With `isMoveOnly`, the line is not stored. The database only learns that its board has had a move. */
  { isMoveOnly: flag, pointer: object({ kind }, pointerDetails) },
);

export type Slot = t.TypeOf<typeof slotCodec>;
export type Row = t.TypeOf<typeof rowCodec>;
export type LineRecord = t.TypeOf<typeof lineRecordCodec>;
export type Pointer = t.TypeOf<typeof pointerCodec>;
export type Write = t.TypeOf<typeof writeCodec>;

/** A line to delete, unless it has grown past `length` in another tab. */
export interface Removal extends Pick<LineRecord, "key" | "length"> {
  /**
   * A line that was left "unplayed" goes only if it has no events of its own, or is a copy of another. One that
   * is "superseded" by a newer version of the rules stays if its game was ever saved.
   */
  readonly reason?: "unplayed" | "superseded";
}

/** A line keeps its id under another version of the rules, but that is another board. */
export const lineKey = (board: string, id: string): string => `${board}/${id}`;

export const newestFirst = <A extends { readonly order: number }>(a: A, b: A): number =>
  b.order - a.order;

/** Stored text is our own, so it is not held to the limits on a stranger's file. */
export const parseStoredJson = <A>(codec: Codec<A>, source: string): Result<A> =>
  flatMap(
    tryCatch(
      (): unknown => JSON.parse(source),
      (): Problem => ({ code: "unreadable", message: "It is not JSON." }),
    ),
    (json) => decode(codec, "", json),
  );
