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
import { MAX_PLAYERS } from "../game/game.js";
import { MAX_STARS } from "../search/stars.js";
import { calendarDateCodec } from "./address.js";
import { dailyResultsOf, MAX_DAILY_RESULTS, mergeDailyResults, type DailyResult } from "./days.js";
import type { DialChoices } from "./presets.js";
import {
  KINDS_OF_AID,
  firstPerKey,
  hasRecording,
  MAX_STORED_RESULTS,
  MAX_TIMESTAMP_MS,
  mergeResults,
} from "./records.js";
import { olderFirst, resultKey } from "./records.js";
import type { RecordedResult, GameResult } from "./records.js";

/** `sound`, and the settings of the games' own views, by name. One that was never chosen is absent. */
export type PlayerSettings = Readonly<Record<string, string | boolean>>;

/** What the page stores between visits. Games in progress are not here, since each element autosaves its own. */
export interface PlayerData {
  readonly player: string;
  readonly settings: PlayerSettings;
  /** For each game, the board and the dials that the player last chose. */
  readonly chosen: Readonly<Record<string, DialChoices>>;
  readonly games: readonly RecordedResult[];
  readonly days: readonly DailyResult[];
  /**
   * Identifies old games whose moves came from a file or a save, by a hash of their stage and seed.
   * Only the first release wrote this.
   */
  readonly opened: readonly string[];
  /** The seeds of the daily boards on which a hint was given. Earlier releases also stored other seeds, and `boardKey`s. */
  readonly hinted: readonly string[];
  readonly unpacked?: readonly UnpackedResult[];
}

/**
 * A result whose recording is still plain JSON. Compressing it is asynchronous, so it is stored like
 * this first.
 */
export interface UnpackedResult {
  readonly entry: GameResult;
  readonly json: string;
}

/**
 * A tab stores one change at a time, and never its whole copy of the data, so that it cannot overwrite
 * another tab's changes.
 */
export type PlayerDataChange =
  | { readonly type: "player"; readonly player: string }
  | { readonly type: "settings"; readonly settings: PlayerSettings }
  | { readonly type: "games"; readonly games: readonly RecordedResult[] }
  | { readonly type: "unpacked"; readonly game: UnpackedResult }
  | { readonly type: "chosen"; readonly game: string; readonly words: DialChoices }
  | { readonly type: "hinted"; readonly seed: string }
  | { readonly type: "imported"; readonly data: PlayerData };

export const EMPTY_PLAYER_DATA: PlayerData = {
  player: "",
  settings: {},
  chosen: {},
  games: [],
  days: [],
  opened: [],
  hinted: [],
};

const PLAYER_DATA_FORMAT = 1;
/** The most characters that are stored from a game's own `result` or `share` text. */
export const MAX_RESULT_TEXT_LENGTH = 1000;
const MAX_MARKS = 200;
const MAX_UNPACKED_RESULTS = 10;

const newestDistinctMarks = (marks: readonly string[]): readonly string[] =>
  [...new Set(marks)].slice(-MAX_MARKS);

/** The part of the player's data that holds its results. */
export type StoredResults = Pick<PlayerData, "games" | "days" | "unpacked">;

/** Drops duplicates and any result whose recording has now been packed, and sorts the rest oldest first. */
const stillUnpacked = (
  unpacked: readonly UnpackedResult[],
  games: readonly RecordedResult[],
): readonly UnpackedResult[] => {
  const packed = new Set(games.filter(hasRecording).map(resultKey));
  return firstPerKey(
    unpacked.filter(({ entry }) => !packed.has(resultKey(entry))),
    ({ entry }) => resultKey(entry),
    (a, b) => olderFirst(a.entry, b.entry),
  ).slice(-MAX_UNPACKED_RESULTS);
};

/** Adds results to the player's data. Adding the same ones again changes nothing. */
export const withResults = (
  data: PlayerData,
  { games = [], days = [], unpacked = [] }: Partial<StoredResults>,
): PlayerData => {
  const waiting = [...(data.unpacked ?? []), ...unpacked];
  // If a result is here both with and without its recording, only the copy with the recording is kept.
  const whole = [
    ...waiting.map(({ entry }) => entry),
    ...[...data.games, ...games].filter(hasRecording),
  ];
  const wholeKeys = new Set(whole.map(resultKey));
  const isWanted = (entry: RecordedResult): boolean =>
    hasRecording(entry) || !wholeKeys.has(resultKey(entry));
  return {
    ...data,
    games: mergeResults([...data.games, ...games].filter(isWanted)),
    days: mergeDailyResults(data.days, days, dailyResultsOf(games)),
    ...(waiting.length > 0 && { unpacked: stillUnpacked(waiting, [...data.games, ...games]) }),
  };
};

/** The same results, in a size that does not depend on the length of their games. */
export const withoutRecordings = ({ unpacked = [], ...data }: PlayerData): PlayerData => ({
  ...data,
  games: [...unpacked.map(({ entry }) => entry), ...data.games].map((entry) => ({
    ...entry,
    packed: "",
  })),
});

/** Every stored result, starting with those whose recordings have yet to be packed. */
export const allResults = ({ unpacked = [], games }: PlayerData): readonly GameResult[] => [
  ...unpacked.map(({ entry }) => entry),
  ...games,
];

/** Merges the results of both. Where both have a name or a setting, that of `data` wins. */
export const mergePlayerData = (data: PlayerData, other: PlayerData): PlayerData => ({
  ...withResults(data, other),
  player: data.player || other.player,
  settings: { ...other.settings, ...data.settings },
  chosen: { ...other.chosen, ...data.chosen },
  opened: newestDistinctMarks([...other.opened, ...data.opened]),
  hinted: newestDistinctMarks([...other.hinted, ...data.hinted]),
});

export const applyPlayerDataChange = (data: PlayerData, change: PlayerDataChange): PlayerData => {
  switch (change.type) {
    case "player":
      return { ...data, player: change.player };
    case "settings":
      return { ...data, settings: { ...data.settings, ...change.settings } };
    case "games":
      return withResults(data, { games: change.games });
    case "unpacked":
      return withResults(data, { unpacked: [change.game] });
    case "chosen":
      return { ...data, chosen: { ...data.chosen, [change.game]: change.words } };
    case "hinted":
      return { ...data, hinted: newestDistinctMarks([...data.hinted, change.seed]) };
    case "imported":
      return mergePlayerData(data, change.data);
  }
};

const finiteNumberCodec = accepting("a number", (value): value is number => Number.isFinite(value));

const requiredResultFields = {
  at: wholeNumber(0, MAX_TIMESTAMP_MS),
  game: text,
  status: text,
  score: finiteNumberCodec,
  cost: finiteNumberCodec,
};

const splitsCodec = accepting(
  "ten digits from 0 to 3",
  (value): value is string => typeof value === "string" && /^[0-3]{10}$/.test(value),
);

const optionalResultFields = {
  order: wholeNumber(0, MAX_TIMESTAMP_MS),
  hash: text,
  scoredAt: finiteNumberCodec,
  people: wholeNumber(0, MAX_PLAYERS),
  winner: wholeNumber(0, MAX_PLAYERS - 1),
  aid: oneOf(KINDS_OF_AID),
  rewinds: wholeNumber(0),
  version: text,
  stars: wholeNumber(0, MAX_STARS),
  par: finiteNumberCodec,
  splits: splitsCodec,
  words: text,
  picture: text,
};

const optionalEntryFields = {
  preset: text,
  daily: calendarDateCodec,
  seed: text,
  board: text,
  gameId: text,
  ...optionalResultFields,
};

export const settingValueCodec = accepting(
  "text, true or false",
  (value): value is string | boolean => text.is(value) || flag.is(value),
);

const dictionaryCodec = <A>(item: Codec<A>): Codec<Readonly<Record<string, A>>> =>
  t.record(t.string, item, anObject.name);

const formatVersionCodec = object({ format: wholeNumber(1) });

const playerDataCodec = object(
  {
    player: text,
    games: list(
      object({ ...requiredResultFields, packed: text }, optionalEntryFields),
      0,
      MAX_STORED_RESULTS,
    ),
  },
  {
    settings: dictionaryCodec(settingValueCodec),
    chosen: dictionaryCodec(dictionaryCodec(text)),
    days: list(
      object(
        { ...requiredResultFields, daily: calendarDateCodec, isOnTime: flag },
        optionalResultFields,
      ),
      0,
      MAX_DAILY_RESULTS,
    ),
    opened: list(text, 0, MAX_MARKS),
    hinted: list(text, 0, MAX_MARKS),
    unpacked: list(
      object({ entry: object(requiredResultFields, optionalEntryFields), json: text }),
      0,
      MAX_UNPACKED_RESULTS,
    ),
  },
);

/** The first release stored no `days`, so they are also worked out from the daily results in `games`. */
export const decodePlayerData = (json: unknown): Result<PlayerData> =>
  pipe(
    decode(formatVersionCodec, "", json),
    flatMap(({ format }) =>
      format > PLAYER_DATA_FORMAT
        ? refuse("newer-version", "The records were written by a newer version.")
        : decode(playerDataCodec, "", json),
    ),
    map((stored) => ({
      ...EMPTY_PLAYER_DATA,
      ...stored,
      days: mergeDailyResults(stored.days ?? [], dailyResultsOf(stored.games)),
    })),
  );

export const parsePlayerData = (source: string): Result<PlayerData> =>
  flatMap(parseJson(source), decodePlayerData);

export const formatPlayerData = (data: Partial<PlayerData>, indent?: number): string =>
  JSON.stringify({ format: PLAYER_DATA_FORMAT, ...data }, undefined, indent);
