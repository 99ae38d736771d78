// Web Storage, and what to say when a browser refuses to store something.

import { toUndefined, tryCatch } from "fp-ts/Option";
import type { Problem } from "../core/game/problem.js";

/** Web Storage holds only what we can do without, so none of these throws where it is blocked or full. */
export interface TextStorage {
  keys(prefix?: string): readonly string[];
  get(key: string): string | undefined;
  /** Returns whether the text was stored. */
  set(key: string, text: string): boolean;
  /** Leaves the value if it is no longer `text`, since what another tab has written meanwhile has not been read. */
  remove(key: string, text?: string): void;
}

/** `open` is a function because merely naming `localStorage` throws where it is blocked. */
export const textStorage = (open: () => Storage): TextStorage => {
  const attempt = <A>(use: (storage: Storage) => A): A | undefined =>
    toUndefined(tryCatch(() => use(open())));
  const get = (key: string): string | undefined =>
    attempt((storage) => storage.getItem(key)) ?? undefined;
  return {
    get,
    keys: (prefix = "") => (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix)),
    set: (key, text) => attempt((storage) => (storage.setItem(key, text), true)) ?? false,
    remove: (key, text) => {
      if (text === undefined || get(key) === text) attempt((storage) => storage.removeItem(key));
    },
  };
};

export const local = textStorage(() => localStorage);

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export const storageProblem = (error: unknown): Problem => ({
  code: "storage",
  message: isFull(error)
    ? "The browser's storage is full, so nothing was saved."
    : "The browser's storage is blocked here, so nothing can be saved or loaded.",
});
