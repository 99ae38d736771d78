// The store for a single process: an LMDB database in a folder.

import { open } from "lmdb";
import { ENTRIES_PER_READ, type Store } from "./store.js";

export const openDiskStore = (directory: string): Store => {
  // Without `overlappingSync`, a write resolves only once it has been flushed to the disk.
  const root = open({ path: directory, noSubdir: false, overlappingSync: false });
  const entries = root.openDB<string, [string, number]>("entries", { encoding: "string" });
  const touchedAt = root.openDB<number, string>("touched-at", {});
  const removeEntries = (code: string, end: number): Promise<boolean>[] =>
    [...entries.getKeys({ start: [code, 0], end: [code, end] })].map((key) => entries.remove(key));
  return {
    read: (code, from) => {
      const range = { start: [code, from], end: [code, Infinity], limit: ENTRIES_PER_READ };
      const page = [...entries.getRange(range)];
      return Promise.resolve(page.map(({ key: [, index], value: text }) => ({ index, text })));
    },
    append: (code, { index, text }) =>
      entries.ifNoExists([code, index], () => void entries.put([code, index], text)),
    trim: async (code, index) => void (await Promise.all(removeEntries(code, index))),
    touch: async (code, now) => void (await touchedAt.put(code, now)),
    countRooms: () => Promise.resolve(Number(Reflect.get(touchedAt.getStats(), "entryCount"))),
    deleteIdle: async (before) => {
      const idle = [...touchedAt.getRange().filter(({ value }) => value < before)];
      for (const { key: code } of idle) {
        // Someone may have come back while the others were being deleted.
        await root.transaction(() => {
          if ((touchedAt.get(code) ?? before) >= before) return;
          void removeEntries(code, Infinity);
          void touchedAt.remove(code);
        });
      }
    },
    close: () => root.close(),
  };
};
