// Games in a store of text, which is the browser's storage or else a map in memory.
//
// Tabs share localStorage without any lock, so no key here is ever written twice. A new version of
// a game gets a new key, and only then is the version that it replaces removed. Two tabs that write
// at the same moment therefore leave two versions, and neither is lost.

import { hexHash } from "../../core/game/hash.js";
import type { Chunk } from "../../core/history/chain.js";
import { newestFirst } from "../../core/history/choosing.js";
import type { Packed } from "../../core/history/packing.js";
import type { TextStorage } from "../storage.js";
import { putAll, putMakingRoom, remove, type Entry } from "./room.js";
import { IS_VERSION, keysUnder, PREFIX, versionAt, versionOf, type Version } from "./versions.js";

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
