// The stored form of the history, which docs/formats.md describes. Each board has one tree record.
// Each line of that tree has a record, and rows that hold its events. Autosaves and saves are pointers.

import * as t from "io-ts";
import { accepting, anObject, flag, list, object, oneOf, text } from "../game/codec.js";
import { wholeNumber, type Codec } from "../game/codec.js";
import { OPPONENT_LEVELS, type Game } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { version } from "../game/version.js";
import { HELP_KINDS } from "../log/help.js";
import { MAX_EVENTS } from "../log/limits.js";
import { LINE_CAUSES } from "../log/line.js";
import type { FieldShape } from "./checksum.js";

const eventIndexCodec = wholeNumber(0, MAX_EVENTS);
const countCodec = wholeNumber(0);

export const storedListCodec = <A>(item: Codec<A>): Codec<readonly A[]> =>
  list(item, 0, MAX_EVENTS);

const isSnapshotShape = (value: unknown): value is FieldShape =>
  anObject.is(value) && Object.values(value).every(isSnapshotShape);

export const checksumCodec = object({ shape: accepting("a shape", isSnapshotShape), hash: text });

const helpListCodec = storedListCodec(oneOf(HELP_KINDS));

/** Games from before there were namespaces have this one. Every namespace lists them, as every page did then. */
export const SHARED_NAMESPACE = 0;

const namespaceCodec = accepting(
  "a namespace",
  (value): value is string | 0 => value === SHARED_NAMESPACE || text.is(value),
);

/** An element, and what its attributes ask for. An element resumes the last game that was played in the same slot. */
export const slotCodec = object(
  /** `place` is the `storage-key`, or else the name that `place.ts` makes up. */
  { place: text },
  /** `hostGame` is a hash of the recording, the file or the ghost that the host has named. */
  { seed: text, options: anObject, hostGame: text },
);

/** What Earlier games shows of a line without replaying it. */
const lineSummaryCodec = object(
  { status: text, isOver: flag, eventCount: eventIndexCodec },
  { cost: t.number, score: t.number, winner: countCodec },
);

/** A line as an element writes it. Most fields are those of `Line`. */
const lineFieldCodecs = {
  id: text,
  gameId: text,
  cause: oneOf(LINE_CAUSES),
  at: eventIndexCodec,
  skipped: storedListCodec(object({ index: eventIndexCodec, event: t.unknown })),
  length: eventIndexCodec,
  head: eventIndexCodec,
  cursor: eventIndexCodec,
  help: helpListCodec,
  seats: storedListCodec(oneOf(["human", ...OPPONENT_LEVELS])),
  summary: lineSummaryCodec,
  /** Whether it has a row in Earlier games. */
  isListed: flag,
};

const optionalLineFieldCodecs = {
  parent: text,
  edition: wholeNumber(1),
  helpAtEnd: helpListCodec,
  rewinds: countCodec,
  seed: text,
  player: text,
  isFromFile: flag,
  hasLocalMoves: flag,
  checksum: checksumCodec,
  slot: slotCodec,
};

const lineDataCodec = object(lineFieldCodecs, optionalLineFieldCodecs);

/** The line's first `length` events are those of another line, so it has rows only for the rest. */
const baseLineRefCodec = object({ key: text, length: eventIndexCodec });

export const lineRecordCodec = object(
  {
    ...lineFieldCodecs,
    ...{ key: text, tree: text, game: text, namespace: namespaceCodec },
    /** These rise with each write, even if the device's clock goes back: at its first, and when it was last on a board. */
    ...{ createdOrder: countCodec, order: countCodec },
    /** The id of the tree in memory that last added events to it. */
    writer: text,
    /** Roughly how many bytes it takes, with its rows. */
    size: countCodec,
  },
  {
    ...optionalLineFieldCodecs,
    base: baseLineRefCodec,
    playedAt: countCodec,
    /** Whether it has ever been saved. */
    isSaved: flag,
    /** A deleted line stays for as long as another line has it as its base. */
    isDeleted: flag,
  },
);

const pointerFieldCodecs = {
  kind: oneOf(["autosave", "save"]),
  game: text,
  slot: slotCodec,
  line: text,
  tree: text,
  gameId: text,
};

const optionalPointerFieldCodecs = {
  /** A save has its own position, since its line may go on. */
  ...{ head: eventIndexCodec, cursor: eventIndexCodec },
  /** For a save: the page's query string, and a hash of the board that its attributes asked for. */
  ...{ query: text, requestedBoard: text },
  version,
  /** Format 1 gave an element one place whatever shadow roots it was in. */
  isForAnyHost: flag,
};

const pointerDataCodec = object(pointerFieldCodecs, optionalPointerFieldCodecs);

export const pointerRecordCodec = object(
  { ...pointerFieldCodecs, order: countCodec },
  optionalPointerFieldCodecs,
);

/** What one transaction writes. It is plain JSON, so that it can wait in the journal. */
export const commitCodec = object(
  {
    ...{ namespace: namespaceCodec, game: text, tree: text, writer: text, time: countCodec },
    lines: storedListCodec(
      object(
        /** `rows` has the events from index `from` on. */
        { data: lineDataCodec, from: eventIndexCodec, rows: storedListCodec(text), isNew: flag },
        { base: baseLineRefCodec, notes: text },
      ),
    ),
    /** Lines to delete, unless they have grown past `length` in another tab. */
    removed: storedListCodec(object({ key: text, length: eventIndexCodec })),
    pointers: storedListCodec(pointerDataCodec),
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

export type Slot = t.TypeOf<typeof slotCodec>;
export type LineData = t.TypeOf<typeof lineDataCodec>;
export type LineRecord = t.TypeOf<typeof lineRecordCodec>;
export type LinePointerData = t.TypeOf<typeof pointerDataCodec>;
export type LinePointer = t.TypeOf<typeof pointerRecordCodec>;
export type Commit = t.TypeOf<typeof commitCodec>;

/** A row is the JSON of this many events, or fewer at the end of a commit, with their repeats folded. */
export const EVENTS_PER_STORED_ROW = 1000;

/** A tree's heading is a recording with no events and no edition, as JSON. */
export const treeHeadingJson = (
  { name, version }: Pick<Game, "name" | "version">,
  setup: unknown,
): string => JSON.stringify({ format: 1, game: name, version, setup });

/** A board always has the same tree. With only 32 bits, two of a few thousand boards might share one. */
export const treeIdFromHeading = (heading: string): string =>
  ["a", "b", "c"].map((salt) => hexHash(salt + heading)).join("");

export const lineKey = (tree: string, id: string): string => `${tree}/${id}`;
