// The stored form of the history, which docs/formats.md describes. Each board has one tree record.
// Each line of that tree has a record, and rows that hold its events. Autosaves and saves are pointers.

import * as t from "io-ts";
import { accepting, anObject, flag, list, object, oneOf, text } from "../game/codec.js";
import { wholeNumber, type Codec } from "../game/codec.js";
import { OPPONENTS, type Game } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { version } from "../game/version.js";
import { HELP } from "../log/help.js";
import { MAX_EVENTS } from "../log/limits.js";
import { LINE_CAUSES } from "../log/line.js";
import type { Shape } from "./checksum.js";

const index = wholeNumber(0, MAX_EVENTS);
const count = wholeNumber(0);

export const listOf = <A>(item: Codec<A>): Codec<readonly A[]> => list(item, 0, MAX_EVENTS);

const isShape = (value: unknown): value is Shape =>
  anObject.is(value) && Object.values(value).every(isShape);

export const checksum = object({ shape: accepting("a shape", isShape), hash: text });

const help = listOf(oneOf(HELP));

/** Games from before there were namespaces have this one. Every namespace lists them, as every page did then. */
export const SHARED = 0;

const namespace = accepting(
  "a namespace",
  (value): value is string | 0 => value === SHARED || text.is(value),
);

/** An element, and what its attributes ask for. An element resumes the last game that was played in the same slot. */
export const slot = object(
  /** `place` is the `storage-key`, or else the name that `place.ts` makes up. */
  { place: text },
  /** `hostGame` is a hash of the recording, the file or the ghost that the host has named. */
  { seed: text, options: anObject, hostGame: text },
);

/** What Earlier games shows of a line without replaying it. */
const summary = object(
  { status: text, isOver: flag, eventCount: index },
  { cost: t.number, score: t.number, winner: count },
);

/** A line as an element writes it. Most fields are those of `Line`. */
const lineFields = {
  id: text,
  gameId: text,
  cause: oneOf(LINE_CAUSES),
  at: index,
  skipped: listOf(object({ index, event: t.unknown })),
  length: index,
  head: index,
  cursor: index,
  help,
  seats: listOf(oneOf(["human", ...OPPONENTS])),
  summary,
  /** Whether it has a row in Earlier games. */
  isListed: flag,
};

const optionalLineFields = {
  parent: text,
  edition: wholeNumber(1),
  helpAtEnd: help,
  rewinds: count,
  seed: text,
  player: text,
  isFromFile: flag,
  hasLocalMoves: flag,
  checksum,
  slot,
};

const lineData = object(lineFields, optionalLineFields);

/** The line's first `length` events are those of another line, so it has rows only for the rest. */
const base = object({ key: text, length: index });

export const lineRecord = object(
  {
    ...lineFields,
    ...{ key: text, tree: text, game: text, namespace },
    /** These rise with each write, even if the device's clock goes back: at its first, and when it was last on a board. */
    ...{ createdOrder: count, order: count },
    /** The id of the tree in memory that last added events to it. */
    writer: text,
    /** Roughly how many bytes it takes, with its rows. */
    size: count,
  },
  {
    ...optionalLineFields,
    base,
    playedAt: count,
    /** Whether it has ever been saved. */
    isSaved: flag,
    /** A deleted line stays for as long as another line has it as its base. */
    isDeleted: flag,
  },
);

const pointerFields = {
  kind: oneOf(["autosave", "save"]),
  game: text,
  slot,
  line: text,
  tree: text,
  gameId: text,
};

const optionalPointerFields = {
  /** A save has its own position, since its line may go on. */
  ...{ head: index, cursor: index },
  /** For a save: the page's query string, and a hash of the board that its attributes asked for. */
  ...{ query: text, requestedBoard: text },
  version,
  /** Format 1 gave an element one place whatever shadow roots it was in. */
  isForAnyHost: flag,
};

const pointerData = object(pointerFields, optionalPointerFields);

export const pointerRecord = object({ ...pointerFields, order: count }, optionalPointerFields);

/** What one transaction writes. It is plain JSON, so that it can wait in the journal. */
export const commit = object(
  {
    ...{ namespace, game: text, tree: text, writer: text, time: count },
    lines: listOf(
      object(
        /** `rows` has the events from index `from` on. */
        { data: lineData, from: index, rows: listOf(text), isNew: flag },
        { base, notes: text },
      ),
    ),
    /** Lines to delete, unless they have grown past `length` in another tab. */
    removed: listOf(object({ key: text, length: index })),
    pointers: listOf(pointerData),
  },
  {
    /** The text of the tree's heading, unless it is known to be stored. */
    heading: text,
    /** The id of the line that is on the board. */
    current: text,
    /** The id of the line that had the last move, if there has been one since the last commit. */
    moved: text,
  },
);

export type Slot = t.TypeOf<typeof slot>;
export type LineData = t.TypeOf<typeof lineData>;
export type LineRecord = t.TypeOf<typeof lineRecord>;
export type PointerData = t.TypeOf<typeof pointerData>;
export type Pointer = t.TypeOf<typeof pointerRecord>;
export type Commit = t.TypeOf<typeof commit>;

/** A row is the JSON of this many events, or fewer at the end of a commit, with their repeats folded. */
export const EVENTS_PER_ROW = 1000;

/** A tree's heading is a recording with no events and no edition, as JSON. */
export const headingOf = (
  { name, version }: Pick<Game, "name" | "version">,
  setup: unknown,
): string => JSON.stringify({ format: 1, game: name, version, setup });

/** A board always has the same tree. With only 32 bits, two of a few thousand boards might share one. */
export const treeIdOf = (heading: string): string =>
  ["a", "b", "c"].map((salt) => hexHash(salt + heading)).join("");

export const lineKey = (tree: string, id: string): string => `${tree}/${id}`;
