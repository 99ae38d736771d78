// The history's keys, and the versions of games that are stored under them.

import { isRight } from "fp-ts/Either";
import { parseKeptGame, type KeptGame } from "../../core/history/kept-game.js";
import type { ReadChunk } from "../../core/history/reading-logs.js";
import type { TextStorage } from "../storage.js";

/** One stored version of a game. */
export interface Version extends KeptGame {
  readonly key: string;
  readonly readChunk: ReadChunk;
}

export const PREFIX = "rewind-arcade:history:";

/** A key ends with the game's id, then `game` for a version or `log` for a chunk, and then a name. */
const GAME_OF_KEY = /^(.*:)(?:game|log):[\w.]+$/;
export const IS_VERSION = /:game:[\w.]+$/;

/** What all the keys of one game begin with. */
export const gameOf = (key: string): string | undefined => GAME_OF_KEY.exec(key)?.[1];

export const keysUnder = (storage: TextStorage, prefix: string): readonly string[] =>
  storage.keys().filter((key) => key.startsWith(prefix));

export const versionOf = (storage: TextStorage, key: string, game: KeptGame): Version => ({
  ...game,
  key,
  readChunk: (name) => storage.getItem(`${gameOf(key)}log:${name}`) ?? undefined,
});

/** A version that cannot be read may be a later release's, so it is passed over and left alone. */
export const versionAt = (storage: TextStorage, key: string): readonly Version[] => {
  const parsed = parseKeptGame(storage.getItem(key) ?? "");
  return isRight(parsed) ? [versionOf(storage, key, parsed.right)] : [];
};
