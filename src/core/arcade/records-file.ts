import { flatMap, isRight, mapLeft, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { quoted, refuse, type Result } from "../game/problem.js";
import { runToCompletion, type Work } from "../game/work.js";
import { parseJsonOrOtherText } from "../log/file.js";
import { decodePlayerData, formatPlayerData, type PlayerData } from "./player-data.js";
import type { Catalogue } from "./presets.js";
import type { GameResult } from "./records.js";

// The file that takes a player's records to another browser.

/** The file leaves out the fields that only concern games in progress, since those stay in this browser. */
export const formatRecordsFile = ({ player, settings, games, days, hinted }: PlayerData): string =>
  `${formatPlayerData({ player, settings, games, days, hinted }, 2)}\n`;

const NOT_RECORDS_REFUSAL = refuse(
  "unreadable",
  "The file holds no records; choose the one that “Download records” gave you.",
);

const IS_RECORDING_REFUSAL = refuse(
  "wrong-game",
  "The file is a recording of one game; use Open in that game’s menu.",
);

const hasField = (json: unknown, field: string): boolean =>
  t.UnknownRecord.is(json) && field in json;

const decodeRecords = (json: unknown): Result<PlayerData> => {
  const data = decodePlayerData(json);
  if (isRight(data) || hasField(json, "games")) return data;
  if (hasField(json, "setup")) return IS_RECORDING_REFUSAL;
  return data.left.code === "newer-version" ? data : NOT_RECORDS_REFUSAL;
};

/** `parseJsonOrOtherText` expects work that can be sliced, but records are small enough to decode in one step. */
function* decodeRecordsInSlices(json: unknown): Work<Result<PlayerData>> {
  yield;
  return decodeRecords(json);
}

/** Drops the results of games that this arcade does not list, and refuses a file that has no others. */
const onlyListedGames = (data: PlayerData, games: Catalogue): Result<PlayerData> => {
  const isListed = ({ game }: GameResult): boolean => games.some(({ name }) => name === game);
  const own = {
    ...data,
    games: data.games.filter(isListed),
    days: data.days.filter(isListed),
  };
  const [foreign] = own.games.length + own.days.length > 0 ? [] : data.games;
  return foreign
    ? refuse("wrong-game", `The file holds another arcade’s records, of ${quoted(foreign.game)}.`)
    : right(own);
};

export const parseRecordsFile = (source: string, games: Catalogue): Result<PlayerData> =>
  pipe(
    runToCompletion(parseJsonOrOtherText(source, decodeRecordsInSlices, () => NOT_RECORDS_REFUSAL)),
    flatMap((data) => onlyListedGames(data, games)),
    mapLeft(({ code, message }) => ({
      code,
      message: message.replace("The recording's", "The file's"),
    })),
  );
