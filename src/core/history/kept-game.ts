// The stored form of one game, which docs/formats.md describes. Its logs are in chunks beside it.

import { flatMap, tryCatch } from "fp-ts/Either";
import * as t from "io-ts";
import { accepting, anObject, decode, flag, list, object } from "../game/codec.js";
import { oneOf, text, wholeNumber, type Codec } from "../game/codec.js";
import { OPPONENTS } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Problem, Result } from "../game/problem.js";
import { BRANCH_CAUSES } from "../log/branch.js";
import { HELP } from "../log/help.js";
import { MAX_EVENTS } from "../log/recording.js";
import type { AnyRun, StoredLog } from "./chain.js";
import type { Shape } from "./witness.js";

export const HISTORY_FORMAT = 2;

export const index: Codec<number> = wholeNumber(0, MAX_EVENTS);

export const anyList = <A>(item: Codec<A>): Codec<readonly A[]> => list(item, 0, MAX_EVENTS);

const repeats = wholeNumber(1, MAX_EVENTS);

/** An event is checked by its game only when it is replayed, since the rules may have changed. */
export const anyRun = accepting(
  "an event",
  (value): value is AnyRun =>
    anObject.is(value) &&
    typeof value.type === "string" &&
    (value.times === undefined || repeats.is(value.times)),
);

export const storedLog: Codec<StoredLog> = object({ after: text, events: anyList(anyRun) });

export const lineage = {
  cause: oneOf(BRANCH_CAUSES),
  at: index,
  skipped: anyList(object({ index, event: t.unknown })),
};

const isShape = (value: unknown): value is Shape =>
  anObject.is(value) && Object.values(value).every(isShape);

const help = anyList(oneOf(HELP));

export const keptBranch = object(
  { id: wholeNumber(1), ...lineage, log: storedLog, help },
  {
    from: wholeNumber(1),
    rewinds: wholeNumber(0),
    witness: object({ shape: accepting("a shape", isShape), hash: text }),
  },
);

/**
 * An element that had the game on its board, and resumes it if no later game has been there. A
 * visit with no `options` is never resumed.
 */
const visit = object(
  { place: text, order: wholeNumber(0) },
  { seed: text, options: anObject, given: text },
);

/** Where the player saved the game: the place, the query string, and a hash of the board that the page asked for. */
const saveMark = object({ place: text }, { query: text, asked: text });

const keptGame = object(
  {
    format: wholeNumber(HISTORY_FORMAT, HISTORY_FORMAT),
    id: text,
    /** Rises with each write, even if the device's clock goes back. */
    order: wholeNumber(0),
    /** A hash of the setup. */
    board: text,
    /** The name of the chunk that has the setup. */
    heading: text,
    origin: oneOf(["dealt", "opened"]),
    eventCount: index,
    cursor: index,
    /** Its log goes on past `eventCount` where there is something to redo. */
    current: keptBranch,
    /** The names of chunks, each of which holds one. */
    branches: anyList(text),
    visits: anyList(visit),
  },
  {
    leftAt: wholeNumber(0),
    status: text,
    cost: t.number,
    isOver: flag,
    isMovedIn: flag,
    isBorrowed: flag,
    /** The `order` of the last write that had a new move in it. */
    playedOrder: wholeNumber(0),
    learnt: help,
    seed: text,
    player: text,
    opponent: oneOf(OPPONENTS),
    rival: storedLog,
    save: saveMark,
  },
);

export type KeptGame = t.TypeOf<typeof keptGame>;
export type KeptBranch = KeptGame["current"];
export type Visit = KeptGame["visits"][number];
export type SaveMark = NonNullable<KeptGame["save"]>;

/** Stored text is our own, so it is not held to the limits on a stranger's file. */
export const parseStored = <A>(codec: Codec<A>, source: string): Result<A> =>
  flatMap(
    tryCatch(
      (): unknown => JSON.parse(source),
      (): Problem => ({ code: "unreadable", message: "It is not JSON." }),
    ),
    (json) => decode(codec, "", json),
  );

export const parseKeptGame = (source: string): Result<KeptGame> => parseStored(keptGame, source);

export const unreadable = ({ code, message }: Problem): Problem => ({
  code,
  message: `What is stored cannot be read, and has been kept: ${message}`,
});

export const boardOf = (setupKey: string): string => hexHash(setupKey);

const isEmpty = ({ after, events }: StoredLog): boolean =>
  events.length === 0 && after.startsWith("0.");

/** A game with no moves is stored only so that a reload shows the same board. */
export const hasMoves = ({ current, branches }: KeptGame): boolean =>
  !isEmpty(current.log) || branches.length > 0;

/** The same for two games with the same setup and the same current line of play. */
export const currentLogOf = ({ current }: KeptGame): string => JSON.stringify(current.log);

/** The same for two versions of a game between which nothing was played. */
export const allLogsOf = ({ current, branches }: KeptGame): string =>
  JSON.stringify([current.log, branches]);
