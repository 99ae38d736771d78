// Loads and stores the player's data. A change waits in memory until a transaction has committed it,
// so where the database is blocked or full the page plays on, and a later `sync` writes it.

import { Subject, type Observable } from "rxjs";
import {
  applyPlayerDataChange,
  mergePlayerData,
  EMPTY_PLAYER_DATA,
} from "../../core/arcade/player-data.js";
import type { PlayerDataChange, PlayerData } from "../../core/arcade/player-data.js";
import type { Problem } from "../../core/game/problem.js";
import { DATABASE_NAME, openPlayerDatabase, type StoredPlayerData } from "./database.js";
import { journalWriter, readJournals, readUncommittedData } from "./journal.js";
import { local } from "../storage.js";

/** How long the page waits for the database before it goes on without it. */
export const DATABASE_TIMEOUT_MS = 3000;

export interface PlayerStore {
  /** The data, uncommitted changes included, after each `sync` and whenever one is overdue. */
  readonly stored$: Observable<StoredPlayerData>;
  store(change: PlayerDataChange): void;
  /** Reads the database, and writes whatever is not yet in it. It never rejects. */
  sync(): Promise<void>;
  /** Whether earlier releases kept this arcade's records under this key of `localStorage`. */
  isOldKey(key: string): boolean;
  close(): Promise<void>;
}

const unsavedRecordsProblem = (reason: string): Problem => ({
  code: "storage",
  message: `The browser's storage ${reason}, so new records may last only until this page is closed.`,
});

const problemOfStorageError = (error: unknown): Problem => {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "VersionError")
    return unsavedRecordsProblem("was upgraded by a newer version of this page");
  return unsavedRecordsProblem(name === "QuotaExceededError" ? "is full" : "is blocked here");
};

/** Some browsers refuse a channel where they block storage. There is then nothing to announce. */
const openChannel = (storageKey: string): BroadcastChannel | undefined => {
  try {
    return new BroadcastChannel(`${DATABASE_NAME}:${storageKey}`);
  } catch {
    return undefined;
  }
};

export const playerStore = (storageKey: string): PlayerStore => {
  const database = openPlayerDatabase(storageKey);
  const writeJournal = journalWriter(storageKey);
  const stored$ = new Subject<StoredPlayerData>();
  let channel = openChannel(storageKey);
  /** The data that was last read from the database, merged with any found in `localStorage`. */
  let known = EMPTY_PLAYER_DATA;
  let uncommitted: readonly PlayerDataChange[] = [];

  const publish = (problem?: Problem): void =>
    stored$.next({
      data: uncommitted.reduce(applyPlayerDataChange, known),
      problem,
      ...(!problem && uncommitted.length > 0 && { isDirty: true }),
    });

  // Earlier releases kept the same format in `localStorage`: one main value, a successor (`#2`, `#3`, …)
  // for each value that they could not read, and a copy of each tab's results.
  const oldKey = `rewind-${storageKey}:page`;
  const isOldKey = (key: string): boolean =>
    key.startsWith(oldKey) && /^(:results:\d+:\w+)?(#\d+)?$/.test(key.slice(oldKey.length));

  const commit = async (): Promise<void> => {
    // The main value sorts first, so its name and settings win.
    const old = readUncommittedData(local.keys().filter(isOldKey).sort());
    let journal = readJournals(storageKey);
    const changes = uncommitted;
    // For a name or a setting, the journal is newer than the database, and an old release's value is older.
    const withLocal = (data: PlayerData): PlayerData => {
      const migrated = old ? mergePlayerData(data, old.data) : data;
      return journal ? mergePlayerData(journal.data, migrated) : migrated;
    };
    known = withLocal(known);
    const update = (data: PlayerData): PlayerData => {
      // Another tab may have committed the journal, and later changes, while this transaction waited.
      journal = readJournals(storageKey);
      return changes.reduce(applyPlayerDataChange, withLocal(data));
    };
    const isDirty = Boolean(old ?? journal) || changes.length > 0;
    const { data, problem } = await database.transact(isDirty ? update : undefined);
    known = data;
    uncommitted = uncommitted.slice(changes.length);
    old?.remove();
    journal?.remove();
    if (isDirty) channel?.postMessage("changed");
    publish(problem);
  };

  // Commits run one at a time, and all the requests that come during one share the next.
  let queue = Promise.resolve();
  let isQueued = false;
  const sync = (): Promise<void> => {
    if (isQueued) return queue;
    isQueued = true;
    queue = queue.then(async () => {
      isQueued = false;
      const timer = setTimeout(
        () => publish(unsavedRecordsProblem("is not answering")),
        DATABASE_TIMEOUT_MS,
      );
      await commit().catch((error) => publish(problemOfStorageError(error)));
      clearTimeout(timer);
    });
    return queue;
  };
  channel?.addEventListener("message", () => void sync());

  return {
    stored$,
    store: (change) => {
      uncommitted = [...uncommitted, change];
      writeJournal(uncommitted);
      void sync();
    },
    sync,
    isOldKey,
    close: async () => {
      await queue;
      channel?.close();
      channel = undefined;
    },
  };
};
