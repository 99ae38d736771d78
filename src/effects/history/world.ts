// All that the history touches outside the element, so that a test can stand in for a browser.

import { fromEvent, map, Observable, share, type ObservableInput, type SchedulerLike } from "rxjs";
import type { Model, Msg } from "../../core/history/model.js";
import type { StorageLocation } from "../../core/history/slots.js";
import type { Session } from "../../core/session/session.js";
import { lazyConnection, type Connection } from "../database.js";
import type { FeatureStore } from "../session/feature.js";
import { local, textStorage, type TextStorage } from "../storage.js";
import { isStorageTemporary } from "../temporary-storage.js";
import { DATABASE_NAME, openHistoryDatabase, type Schema } from "./database.js";
import type * as Migration from "./migration/migrate.js";

export interface HistoryServices {
  readonly database: Connection<Schema>;
  readonly local: TextStorage;
  /** Storage that only this tab sees. */
  readonly tab: TextStorage;
  /** Messages to and from the history of every other element, in this tab and in others. */
  post(message: object): void;
  readonly message$: Observable<unknown>;
  loadMigration(): ObservableInput<typeof Migration>;
  isTemporary(): boolean;
  /** In bytes, for each namespace. */
  readonly budget?: number;
}

/** What one element's history has to work with. */
export interface HistoryContext {
  readonly world: HistoryServices;
  readonly store: FeatureStore<Model, Msg>;
  readonly scheduler: SchedulerLike;
  readonly locate: (session: Session) => StorageLocation;
  /** Tells this element's journal and messages from those of others. */
  readonly name: string;
}

export const browserServices: HistoryServices = {
  database: lazyConnection(openHistoryDatabase),
  local,
  tab: textStorage(() => sessionStorage),
  post: (message) => {
    // A channel does not hear its own messages, and another element on this page must.
    const channel = new BroadcastChannel(DATABASE_NAME);
    channel.postMessage(message);
    channel.close();
  },
  message$: new Observable((subscriber) => {
    const channel = new BroadcastChannel(DATABASE_NAME);
    subscriber.add(() => channel.close());
    const data$ = fromEvent<MessageEvent<unknown>>(channel, "message").pipe(
      map(({ data }) => data),
    );
    return data$.subscribe(subscriber);
  }).pipe(share()),
  loadMigration: () => import("./migration/migrate.js"),
  isTemporary: isStorageTemporary,
};
