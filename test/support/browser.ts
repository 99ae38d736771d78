// A stand-in for a browser's storage. Harnesses that share one browser are its tabs.

import * as fake from "fake-indexeddb";
import "fake-indexeddb/auto";
import { Subject } from "rxjs";
import { lazyConnection } from "../../src/effects/database.js";
import { openHistoryDatabase, STORE_NAMES } from "../../src/effects/history/database.js";
import * as migration from "../../src/effects/history/migration/migrate.js";
import { textStorage } from "../../src/effects/storage.js";

/** Stands in for `localStorage` or `sessionStorage`. */
export const memoryStorage = (values = new Map<string, string>()) => ({
  values,
  /** How many characters there is room for. */
  quota: Infinity,
  size: () => [...values].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
  keys: () => [...values.keys()],
  getItem: (key: string) => values.get(key) ?? null,
  removeItem: (key: string) => values.delete(key),
  setItem(key: string, text: string) {
    const growth = values.has(key)
      ? text.length - values.get(key).length
      : key.length + text.length;
    if (this.size() + growth > this.quota) throw new DOMException("Full.", "QuotaExceededError");
    values.set(key, text);
  },
});

/** The product lists a storage's keys with `Object.keys`, so the methods must not be among them. */
const asWebStorage = (storage, isAlive = () => true) =>
  textStorage(() =>
    Object.setPrototypeOf(Object.fromEntries(storage.values), {
      getItem: (key) => storage.getItem(key),
      setItem: (key, text) => isAlive() && storage.setItem(key, text),
      removeItem: (key) => isAlive() && storage.removeItem(key),
    }),
  );

export const newBrowser = ({ budget = undefined } = {}) => {
  const factory = new fake.IDBFactory();
  const database = lazyConnection((callbacks) => {
    const outer = globalThis.indexedDB;
    globalThis.indexedDB = factory;
    try {
      return openHistoryDatabase(callbacks);
    } finally {
      globalThis.indexedDB = outer;
    }
  });
  const message$ = new Subject();

  /** A database that refuses each write for which `browser.refuses` gives an error. */
  const refusing = (real) =>
    new Proxy(real, {
      get: (target, name) =>
        name !== "transaction"
          ? target[name]
          : (stores, mode, options) => {
              const error = mode === "readwrite" && browser.refuses?.();
              if (error) throw error;
              return target.transaction(stores, mode, options);
            },
    });

  const browser = {
    local: memoryStorage(),
    /** The time of day. Each tab starts a minute after the last. */
    time: Date.UTC(2027, 0),
    isBlocked: false,
    refuses: undefined,
    /** With this off, tabs do not hear of each other's moves, as when one is frozen. */
    broadcasts: true,
    /** How many uses of the database are under way. */
    busy: 0,
    /** What the history of one tab touches. A tab that has crashed reaches nothing. */
    worldOf: (tab, isAlive = () => true) => ({
      local: asWebStorage(browser.local, isAlive),
      tab: asWebStorage(tab),
      budget,
      message$,
      post: (message) => isAlive() && browser.broadcasts && message$.next(message),
      loadMigration: () => [migration],
      isTemporary: () => false,
      database: {
        use: async (work) => {
          if (!isAlive()) return new Promise(() => {});
          if (browser.isBlocked) throw new DOMException("No.", "SecurityError");
          browser.busy++;
          try {
            return await database.use((real) => work(refusing(real)));
          } finally {
            browser.busy--;
          }
        },
      },
    }),
    /** Every value in one of the database's stores. */
    all: (store) => database.use((real) => real.getAll(store)),
    clear: () => database.use((real) => Promise.all(STORE_NAMES.map((store) => real.clear(store)))),
    database,
  };
  return browser;
};
