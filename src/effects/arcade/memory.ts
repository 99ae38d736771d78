// The page's memory is one value, which every tab reads, changes and writes back. Storage has no
// locks and a tab may read a stale value, so two tabs can write over each other. Each visit therefore
// also keeps a copy of its own results, under a key that no other tab writes. Reading unites the
// value with every copy, and writing folds the copies in and removes those that have settled.

import { getOrElse, isLeft, isRight, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as Option from "fp-ts/Option";
import {
  applyChange,
  formatPlayerData,
  NO_PLAYER_DATA,
  parsePlayerData,
} from "../../core/arcade/player-data.js";
import { withResults, type Change, type PlayerData } from "../../core/arcade/player-data.js";
import { hexHash } from "../../core/game/hash.js";
import type { Result } from "../../core/game/problem.js";
import { putMakingRoom } from "../history/room.js";
import type { TextStorage } from "../storage.js";
import { safeStorage } from "./safe-storage.js";

/** By this time every tab has seen a copy, so whichever writes the memory next includes it. */
const SETTLING_MS = 60_000;

export interface PageStorage {
  /** The key of the value, with which the key of every copy begins. */
  readonly key: string;
  recall(): Result<PlayerData>;
  /** Writes these changes, and any earlier ones for which there was no room. */
  store(...changes: readonly Change[]): Result<unknown>;
  /** Whether something has yet to be written. */
  isBehind(): boolean;
  /** Folds in the copies that earlier visits left. If that fails, they stay where they are. */
  gather(): void;
}

interface Copy {
  readonly key: string;
  readonly playerData: PlayerData;
}

const textOfCopy = ({ games, days, unpacked }: PlayerData): string =>
  formatPlayerData({ player: "", games, days, unpacked });

export const pageStorage = (
  storage: TextStorage,
  mainKey: string,
  now: () => number,
): PageStorage => {
  /** A copy's key goes on with the time at which it was written, and the hash of its text. */
  const copyPrefix = `${mainKey}:results:`;

  // A result matters more than an old game, so games make way for it when storage is full.
  const setItem = (key: string, text: string): void => putMakingRoom(storage, [[key, text]]);
  const values = safeStorage({ ...storage, setItem }, parsePlayerData);

  let unwritten: readonly Change[] = [];
  /** All that this visit has changed, and the last copy that it wrote of the results in that. */
  let own = NO_PLAYER_DATA;
  let copied = { key: "", text: textOfCopy(own) };

  const keys = (): readonly string[] =>
    pipe(
      Option.tryCatch(storage.keys),
      Option.getOrElse((): readonly string[] => []),
    );

  /** A copy that cannot be read is passed over, and so is never removed. */
  const copies = (): readonly Copy[] =>
    keys()
      .filter((key) => key.startsWith(copyPrefix))
      .flatMap((key) => {
        const read = values.read(key);
        return isRight(read) && Option.isSome(read.right)
          ? { key, playerData: read.right.value }
          : [];
      });

  const stored = (): Result<PlayerData> =>
    pipe(values.read(mainKey), map(Option.getOrElse(() => NO_PLAYER_DATA)));

  const completed = (playerData: PlayerData, found: readonly Copy[]): PlayerData =>
    [...found.map((copy) => copy.playerData), own].reduce(
      withResults,
      unwritten.reduce(applyChange, playerData),
    );

  /** A clock may have been set back, so a time far in the future counts too. */
  const isSettled = ({ key }: Copy): boolean =>
    Math.abs(now() - parseInt(key.slice(copyPrefix.length))) > SETTLING_MS;

  /** Each copy has a new key, so a tab that removes a copy cannot remove a later one unseen. */
  const renewCopy = (): void => {
    const text = textOfCopy(own);
    if (text === copied.text) return;
    const key = `${copyPrefix}${now()}:${hexHash(text)}`;
    if (isLeft(values.write(key, text))) return;
    if (copied.key) values.remove(copied.key);
    copied = { key, text };
  };

  const store = (...changes: readonly Change[]): Result<unknown> => {
    unwritten = [...unwritten, ...changes];
    own = changes.reduce(applyChange, own);
    const found = copies();
    const playerData = getOrElse(() => NO_PLAYER_DATA)(stored());
    const result = values.write(mainKey, formatPlayerData(completed(playerData, found)));
    if (isLeft(result)) return result;
    unwritten = [];
    for (const { key } of found.filter(isSettled)) values.remove(key);
    renewCopy();
    return result;
  };

  return {
    key: mainKey,
    recall: () =>
      pipe(
        stored(),
        map((playerData) => completed(playerData, copies())),
      ),
    store,
    isBehind: () => unwritten.length > 0 || textOfCopy(own) !== copied.text,
    gather: () => {
      if (copies().length > 0) store();
    },
  };
};
