import { flatten, isRight, left, right, tryCatch } from "fp-ts/Either";
import { none, some, type Option } from "fp-ts/Option";
import type { Problem, Result } from "../core/game/problem.js";
import type { Written } from "../core/session/saving.js";

// A value that cannot be read may be a newer version's, or may yet be mended, so it is never
// written over. Its key gets a successor (`key`, `key#2`, …), and the first key of that chain
// which is empty or readable is the one in use.

export interface SafeStorage<A> {
  read(key: string): Result<Option<A>>;
  write(key: string, text: string): Result<Written>;
  remove(key: string): Result<void>;
}

export type TextStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

interface Found<A> {
  readonly key: string;
  readonly value: Option<A>;
  /** Why the first key was passed over, if it was. */
  readonly unreadable?: Problem;
}

const storageProblem = (error: unknown): Problem => ({
  code: "storage",
  message:
    error instanceof DOMException && error.name === "QuotaExceededError"
      ? "The browser's storage is full, so nothing was saved."
      : "The browser's storage is blocked here, so nothing can be saved or loaded.",
});

const kept = ({ code, message }: Problem): Problem => ({
  code,
  message: `What is stored cannot be read, and has been kept: ${message}`,
});

/** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
export const safeStorage = <A>(
  storage: () => TextStorage,
  parse: (text: string) => Result<A>,
): SafeStorage<A> => {
  /** The last readable text under each key, which spares each autosave from parsing the one before it. */
  const readable = new Map<string, string>();

  const find = (first: string, isWriting?: boolean): Found<A> => {
    let unreadable: Problem | undefined;
    for (let link = 1; ; link++) {
      const key = link === 1 ? first : `${first}#${link}`;
      const text = storage().getItem(key);
      if (text === null || (isWriting && text === readable.get(key)))
        return { key, value: none, unreadable };
      const parsed = parse(text);
      if (isRight(parsed)) {
        readable.set(key, text);
        return { key, value: some(parsed.right), unreadable };
      }
      unreadable ??= parsed.left;
    }
  };

  return {
    read: (first) =>
      flatten(
        tryCatch(() => {
          const { value, unreadable } = find(first);
          return unreadable && value === none ? left(kept(unreadable)) : right(value);
        }, storageProblem),
      ),
    write: (first, text) =>
      tryCatch(() => {
        const { key, unreadable } = find(first, true);
        storage().setItem(key, text);
        readable.set(key, text);
        return unreadable ? "beside-unreadable" : "in-place";
      }, storageProblem),
    remove: (first) => tryCatch(() => storage().removeItem(find(first, true).key), storageProblem),
  };
};

/** The game's name keeps apart two games' saves under one `storage-key`. */
export const slotKey = (game: string, slot: string, storageKey: string): string =>
  `rewind-arcade:${game}:${slot}:${storageKey}`;

/**
 * Elements with no id are told apart by their order, so that they too keep their own saves. The
 * path and the order are read now: by the last autosave, the page may have moved on without it.
 */
export const defaultStorageKey = (element: Element): (() => string) => {
  const { localName } = element;
  const { pathname } = location;
  const unnamed = [...document.querySelectorAll(`${localName}:not([id], [storage-key])`)];
  const order = unnamed.indexOf(element);
  return () => `${localName}:${pathname}:${element.id || (order > 0 ? `(${order + 1})` : "")}`;
};
