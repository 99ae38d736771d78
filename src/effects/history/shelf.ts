// Games in a store of text, which is the browser's storage or else a map in memory.
//
// Tabs share localStorage without any lock, so no key here is ever written twice. A new version of
// a game gets a new key, and only then is the version that it replaces removed. Two tabs that write
// at the same moment therefore leave two versions, and neither is lost.

import { isRight } from "fp-ts/Either";
import { hexHash } from "../../core/game/hash.js";
import { newestFirst } from "../../core/history/choosing.js";
import type { Chunk } from "../../core/history/chain.js";
import { inOrderOfLeaving } from "../../core/history/eviction.js";
import { parseKeptGame, type KeptGame } from "../../core/history/kept-game.js";
import type { Packed } from "../../core/history/packing.js";
import type { ReadChunk } from "../../core/history/restoring.js";
import { isFull, type TextStorage } from "../storage.js";

/** One stored version of a game. */
export interface Version extends KeptGame {
  readonly key: string;
  readonly readChunk: ReadChunk;
}

type Entry = readonly [key: string, text: string];

const PREFIX = "rewind-arcade:history:";

/** A key ends with the game's id, then `game` for a version or `log` for a chunk, and then a name. */
const GAME_OF_KEY = /^(.*:)(?:game|log):[\w.]+$/;
const IS_VERSION = /:game:[\w.]+$/;

const gameOf = (key: string): string | undefined => GAME_OF_KEY.exec(key)?.[1];

const keysUnder = (storage: TextStorage, prefix: string): readonly string[] =>
  storage.keys().filter((key) => key.startsWith(prefix));

const versionOf = (storage: TextStorage, key: string, game: KeptGame): Version => ({
  ...game,
  key,
  readChunk: (name) => storage.getItem(`${gameOf(key)}log:${name}`) ?? undefined,
});

/** A version that cannot be read may be a later release's, so it is passed over and left alone. */
const versionAt = (storage: TextStorage, key: string): readonly Version[] => {
  const parsed = parseKeptGame(storage.getItem(key) ?? "");
  return isRight(parsed) ? [versionOf(storage, key, parsed.right)] : [];
};

/** Where two tabs have written one game at the same moment, the earlier version is a game of its own. */
const toldApart = (versions: readonly Version[]): readonly Version[] => {
  const ids = new Set<string>();
  return versions.toSorted(newestFirst).map((version) => {
    if (version.save) return version;
    const id = ids.has(version.id) ? hexHash(version.key) + version.id : version.id;
    ids.add(id);
    return id === version.id ? version : { ...version, id };
  });
};

const sizeOf = (entries: readonly Entry[]): number =>
  entries.reduce((size, [key, text]) => size + key.length + text.length, 0);

/** Removes a version, and its game's chunks if no other version is left. Returns what that has freed. */
const remove = (storage: TextStorage, key: string): number => {
  const own = keysUnder(storage, gameOf(key) ?? key);
  const isLast = own.every((other) => other === key || !IS_VERSION.test(other));
  const gone = isLast ? [key, ...own.filter((other) => other !== key)] : [key];
  const freed = sizeOf(gone.map((each) => [each, storage.getItem(each) ?? ""]));
  gone.forEach((each) => storage.removeItem(each));
  return freed;
};

/** Writes all of the entries, or none. */
const putAll = (storage: TextStorage, entries: readonly Entry[]): void => {
  const written: string[] = [];
  try {
    for (const [key, text] of entries) {
      storage.setItem(key, text);
      written.push(key);
    }
  } catch (error) {
    written.reverse().forEach((key) => storage.removeItem(key));
    throw error;
  }
};

/**
 * Writes the entries. If storage is full, games of any kind are removed until they fit. No game is
 * removed for entries that are larger than all those games together.
 */
export const putMakingRoom = (storage: TextStorage, entries: readonly Entry[]): void => {
  let [leaving, freed]: [Version[] | undefined, number] = [undefined, 0];
  for (;;) {
    try {
      return putAll(storage, entries);
    } catch (error) {
      if (!isFull(error)) throw error;
      leaving ??= removableFor(storage, entries);
      const next = leaving.shift();
      if (!next || freed >= sizeOf(entries)) throw error;
      freed += remove(storage, next.key);
    }
  }
};

const removableFor = (storage: TextStorage, entries: readonly Entry[]): Version[] => {
  const spared = new Set(entries.map(([key]) => gameOf(key)));
  const keys = keysUnder(storage, PREFIX).filter((key) => !spared.has(gameOf(key)));
  const versions = keys
    .filter((key) => IS_VERSION.test(key))
    .flatMap((key) => versionAt(storage, key));
  const kinds = new Map<string, Version[]>();
  for (const version of versions) {
    const kind = version.key.split(`:${version.id}:`)[0] ?? "";
    kinds.set(kind, [...(kinds.get(kind) ?? []), version]);
  }
  const leaving = inOrderOfLeaving([...kinds.values()]);
  const staying = new Set(
    versions.filter((each) => !leaving.includes(each)).map(({ key }) => gameOf(key)),
  );
  const freeable = keys.filter((key) => !staying.has(gameOf(key)));
  const room = sizeOf(freeable.map((key) => [key, storage.getItem(key) ?? ""]));
  return room >= sizeOf(entries) ? [...leaving] : [];
};

/** The games of one kind. Any of these throws where the browser's storage is blocked. */
export interface Shelf {
  versions(): readonly Version[];
  has(key: string): boolean;
  /** For each game, the version that this element last read or wrote. Its next write replaces that. */
  readonly bases: Map<string, Version>;
  /** Adds a version of a game under a name that no other has. It throws if there is no room. */
  put(packed: Packed, name: string, mayEvict?: boolean): Version;
  /** Removes a version that a newer one has replaced, and which needs the same chunks. */
  supersede(key: string): void;
  remove(key: string): void;
}

export const shelf = (storage: TextStorage, gameName: string): Shelf => {
  const prefix = `${PREFIX}${gameName}:`;
  const chunkKey = (id: string, name: string): string => `${prefix}${id}:log:${name}`;
  let parsed = new Map<string, readonly Version[]>();

  /** Chunks are written oldest first, so once one is in storage, all those before it are too. */
  const missingChunks = ({ game, chunks }: Packed): readonly Entry[] => {
    const missing = new Map<string, Chunk>();
    for (const last of chunks) {
      for (let chunk: Chunk | undefined = last; chunk; chunk = chunk.earlier) {
        const key = chunkKey(game.id, chunk.name);
        if (missing.has(key) || storage.getItem(key) !== null) break;
        missing.set(key, chunk);
      }
    }
    return [...missing].sort(([, a], [, b]) => a.end - b.end).map(([key, { text }]) => [key, text]);
  };

  return {
    versions: () => {
      const keys = keysUnder(storage, prefix).filter((key) => IS_VERSION.test(key));
      parsed = new Map(keys.map((key) => [key, parsed.get(key) ?? versionAt(storage, key)]));
      return toldApart([...parsed.values()].flat());
    },
    has: (key) => storage.getItem(key) !== null,
    bases: new Map(),
    put: (packed, name, mayEvict = true) => {
      const key = `${prefix}${packed.game.id}:game:${name}`;
      const entries: Entry[] = [...missingChunks(packed), [key, JSON.stringify(packed.game)]];
      (mayEvict ? putMakingRoom : putAll)(storage, entries);
      return versionOf(storage, key, packed.game);
    },
    supersede: (key) => storage.removeItem(key),
    remove: (key) => void remove(storage, key),
  };
};
