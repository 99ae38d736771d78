import { flatten, isRight, left, right, tryCatch } from "fp-ts/Either";
import { none, some, type Option } from "fp-ts/Option";
import type { Problem, Result } from "../core/game/problem.js";

// A value that cannot be read may be a newer version's, or may yet be mended, so it is never
// written over. Its key gets a successor (`key`, `key#2`, …), and the first key of that chain
// which is empty or readable is the one in use.

export interface SafeStorage<A> {
  read(key: string): Result<Option<A>>;
  write(key: string, text: string): Result<void>;
  remove(key: string): Result<void>;
}

export interface TextStorage extends Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  keys(): string[];
}

/** `open` is a function because merely naming `localStorage` throws where it is blocked. */
export const browserStorage = (open: () => Storage): TextStorage => ({
  getItem: (key) => open().getItem(key),
  setItem: (key, text) => open().setItem(key, text),
  removeItem: (key) => open().removeItem(key),
  keys: () => Object.keys(open()),
});

export const memoryStorage = (): TextStorage => {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, text) => void values.set(key, text),
    removeItem: (key) => void values.delete(key),
    keys: () => [...values.keys()],
  };
};

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "QuotaExceededError";

interface Found<A> {
  readonly key: string;
  readonly value: Option<A>;
  /** Why the first key was passed over, if it was. */
  readonly unreadable?: Problem;
}

export const storageProblem = (error: unknown): Problem => ({
  code: "storage",
  message: isFull(error)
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
        const { key } = find(first, true);
        storage().setItem(key, text);
        readable.set(key, text);
      }, storageProblem),
    remove: (first) => tryCatch(() => storage().removeItem(find(first, true).key), storageProblem),
  };
};
