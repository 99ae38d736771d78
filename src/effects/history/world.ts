// All that the history touches outside the element, so that a test can stand in for a browser.

import { fromEvent, map, Observable, share, type ObservableInput } from "rxjs";
import type { SchedulerLike } from "rxjs";
import type { Game } from "../../core/game/game.js";
import type { Problem } from "../../core/game/problem.js";
import type { LinePointer } from "../../core/history/records.js";
import { lazyConnection, type Connection } from "../database.js";
import { browserStorage, type TextStorage } from "../storage.js";
import { isStorageTemporary } from "../temporary-storage.js";
import { HISTORY_DATABASE_NAME, openHistoryDatabase, type Schema } from "./database.js";

/** A value that an earlier release stored, and that has been left where it is because it cannot be read. */
export interface UnreadableValue {
  readonly kind: LinePointer["kind"];
  readonly place: string;
  readonly problem: Problem;
}

export interface StorageMigration {
  /** Moves what earlier releases stored for a game into the database. `shown` is the setup whose lines a debugger wants. */
  migrate(
    world: HistoryServices,
    game: Game,
    scheduler: SchedulerLike,
    shown?: object,
  ): Promise<readonly UnreadableValue[]>;
}

export interface HistoryServices {
  readonly database: Connection<Schema>;
  readonly local: TextStorage;
  /** Storage that only this tab sees. */
  readonly tab: TextStorage;
  /** Messages to and from the history of every other element, in this tab and in others. */
  post(message: object): void;
  readonly message$: Observable<unknown>;
  loadMigration(): ObservableInput<StorageMigration>;
  isTemporary(): boolean;
  /** In bytes, for each namespace. */
  readonly budget?: number;
}

export const browserServices: HistoryServices = {
  database: lazyConnection(openHistoryDatabase),
  local: browserStorage(() => localStorage),
  tab: browserStorage(() => sessionStorage),
  post: (message) => {
    // A channel does not hear its own messages, and another element on this page must.
    const channel = new BroadcastChannel(HISTORY_DATABASE_NAME);
    channel.postMessage(message);
    channel.close();
  },
  message$: new Observable((subscriber) => {
    const channel = new BroadcastChannel(HISTORY_DATABASE_NAME);
    subscriber.add(() => channel.close());
    fromEvent<MessageEvent<unknown>>(channel, "message")
      .pipe(map(({ data }) => data))
      .subscribe(subscriber);
  }).pipe(share()),
  loadMigration: () => import("./migration/migrate.js"),
  isTemporary: isStorageTemporary,
};
