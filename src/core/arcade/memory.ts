import { flatMap, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import {
  accepting,
  anObject,
  decode,
  flag,
  list,
  object,
  oneOf,
  text,
  wholeNumber,
} from "../game/codec.js";
import type { Codec } from "../game/codec.js";
import { refuse, type Result } from "../game/problem.js";
import { parseJson } from "../log/json.js";
import { MAX_STARS } from "../search/stars.js";
import { calendarDate } from "./address.js";
import { daysOf, MAX_DAYS, mergeDays, type Day } from "./days.js";
import type { Words } from "./presets.js";
import { AIDS, firstOfEach, MAX_GAMES, MAX_TIME, merge, olderFirst, resultKey } from "./records.js";
import type { Entry, Finish } from "./records.js";

/** `sound`, and the settings of the games' own views, by name. One that was never chosen is absent. */
export type Settings = Readonly<Record<string, string | boolean>>;

/** What the page keeps between visits. The games in progress are the elements' own autosaves. */
export interface Memory {
  readonly player: string;
  readonly settings: Settings;
  /** For each game, the board and the dials that the player last chose. */
  readonly chosen: Readonly<Record<string, Words>>;
  readonly games: readonly Entry[];
  readonly days: readonly Day[];
  /** For games stored in format 1: hashes of the stage and seed of those whose moves were not played here. */
  readonly opened: readonly string[];
  /** The boards on which a hint was given, each by its `boardKey` or, from format 1, by its seed. */
  readonly hinted: readonly string[];
  readonly unpacked?: readonly Unpacked[];
}

/** A finished game that has yet to be packed into an entry. */
export interface Unpacked {
  readonly entry: Finish;
  readonly json: string;
}

/** A tab stores a change, never its whole memory, and so cannot undo another tab's. */
export type Change =
  | { readonly type: "player"; readonly player: string }
  | { readonly type: "settings"; readonly settings: Settings }
  | { readonly type: "games"; readonly games: readonly Entry[] }
  | { readonly type: "unpacked"; readonly game: Unpacked }
  | { readonly type: "chosen"; readonly game: string; readonly words: Words }
  | { readonly type: "hinted"; readonly board: string }
  | { readonly type: "imported"; readonly memory: Memory };

export const NO_MEMORY: Memory = {
  player: "",
  settings: {},
  chosen: {},
  games: [],
  days: [],
  opened: [],
  hinted: [],
};

const FORMAT = 1;
/** The longest text of a game's own that a result keeps. */
export const MAX_WORDS = 1000;
const MAX_MARKS = 200;
const MAX_UNPACKED = 10;

const lastMarks = (marks: readonly string[]): readonly string[] =>
  [...new Set(marks)].slice(-MAX_MARKS);

/** The part of a memory that holds its results. */
export type Results = Pick<Memory, "games" | "days" | "unpacked">;

/** Each game once, oldest first, but for those that have been packed. */
const stillUnpacked = (
  unpacked: readonly Unpacked[],
  games: readonly Entry[],
): readonly Unpacked[] => {
  const packed = new Set(games.map(resultKey));
  return firstOfEach(
    unpacked.filter(({ entry }) => !packed.has(resultKey(entry))),
    ({ entry }) => resultKey(entry),
    (a, b) => olderFirst(a.entry, b.entry),
  ).slice(-MAX_UNPACKED);
};

/** Adds results to a memory. Adding the same ones again changes nothing. */
export const withResults = (
  memory: Memory,
  { games = [], days = [], unpacked = [] }: Partial<Results>,
): Memory => {
  const waiting = [...(memory.unpacked ?? []), ...unpacked];
  return {
    ...memory,
    games: merge(memory.games, games),
    days: mergeDays(memory.days, days, daysOf(games)),
    ...(waiting.length > 0 && { unpacked: stillUnpacked(waiting, [...memory.games, ...games]) }),
  };
};

/** How every game in memory ended, the ones that have yet to be packed first. */
export const finishesIn = ({ unpacked = [], games }: Memory): readonly Finish[] => [
  ...unpacked.map(({ entry }) => entry),
  ...games,
];

/** The records of both. The other's name and settings fill in only where this has none. */
export const united = (memory: Memory, other: Memory): Memory => ({
  ...withResults(memory, other),
  player: memory.player || other.player,
  settings: { ...other.settings, ...memory.settings },
  chosen: { ...other.chosen, ...memory.chosen },
  hinted: lastMarks([...other.hinted, ...memory.hinted]),
});

export const changed = (memory: Memory, change: Change): Memory => {
  switch (change.type) {
    case "player":
      return { ...memory, player: change.player };
    case "settings":
      return { ...memory, settings: { ...memory.settings, ...change.settings } };
    case "games":
      return withResults(memory, { games: change.games });
    case "unpacked":
      return withResults(memory, { unpacked: [change.game] });
    case "chosen":
      return { ...memory, chosen: { ...memory.chosen, [change.game]: change.words } };
    case "hinted":
      return { ...memory, hinted: lastMarks([...memory.hinted, change.board]) };
    case "imported":
      return united(memory, change.memory);
  }
};

const aNumber = accepting("a number", (value): value is number => Number.isFinite(value));

const finish = {
  at: wholeNumber(0, MAX_TIME),
  game: text,
  status: text,
  score: aNumber,
  cost: aNumber,
};

const splits = accepting(
  "ten digits from 0 to 3",
  (value): value is string => typeof value === "string" && /^[0-3]{10}$/.test(value),
);

const notes = {
  order: wholeNumber(0, MAX_TIME),
  hash: text,
  scoredAt: aNumber,
  aid: oneOf(AIDS),
  rewinds: wholeNumber(0),
  stars: wholeNumber(0, MAX_STARS),
  par: aNumber,
  splits,
  words: text,
  picture: text,
};

const entryNotes = {
  preset: text,
  daily: calendarDate,
  seed: text,
  board: text,
  gameId: text,
  ...notes,
};

export const aSetting = accepting(
  "text, true or false",
  (value): value is string | boolean => text.is(value) || flag.is(value),
);

const tableOf = <A>(item: Codec<A>): Codec<Readonly<Record<string, A>>> =>
  t.record(t.string, item, anObject.name);

const versioned = object({ format: wholeNumber(1) });

const shape = object(
  { player: text, games: list(object({ ...finish, packed: text }, entryNotes), 0, MAX_GAMES) },
  {
    settings: tableOf(aSetting),
    chosen: tableOf(tableOf(text)),
    days: list(object({ ...finish, daily: calendarDate, isOnTime: flag }, notes), 0, MAX_DAYS),
    opened: list(text, 0, MAX_MARKS),
    hinted: list(text, 0, MAX_MARKS),
    unpacked: list(object({ entry: object(finish, entryNotes), json: text }), 0, MAX_UNPACKED),
  },
);

/** A value that has no `days` gets them from its daily games. */
export const decodeMemory = (json: unknown): Result<Memory> =>
  pipe(
    decode(versioned, "", json),
    flatMap(({ format }) =>
      format > FORMAT
        ? refuse("newer-version", "The records were written by a newer version.")
        : decode(shape, "", json),
    ),
    map((stored) => ({
      ...NO_MEMORY,
      ...stored,
      days: mergeDays(stored.days ?? [], daysOf(stored.games)),
    })),
  );

export const parseMemory = (source: string): Result<Memory> =>
  flatMap(parseJson(source), decodeMemory);

export const formatMemory = (memory: Partial<Memory>, indent?: number): string =>
  JSON.stringify({ format: FORMAT, ...memory }, undefined, indent);
