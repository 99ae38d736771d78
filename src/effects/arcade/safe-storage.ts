import { flatten, isRight, left, right, tryCatch } from "fp-ts/Either";
import { none, some, type Option } from "fp-ts/Option";
import type { Problem, Result } from "../../core/game/problem.js";
import { unreadable } from "../../core/history/kept-game.js";
import { storageProblem, type TextStorage } from "../storage.js";

// A value that cannot be read may be a newer version's, or may yet be mended, so it is never
// written over. Its key gets a successor (`key`, `key#2`, …), and the first key of that chain
// which is empty or readable is the one in use.

export interface SafeStorage<A> {
  read(key: string): Result<Option<A>>;
  write(key: string, text: string): Result<void>;
  remove(key: string): Result<void>;
}

interface Found<A> {
  readonly key: string;
  readonly value: Option<A>;
  /** Why the first key was passed over, if it was. */
  readonly why?: Problem;
}

export const safeStorage = <A>(
  storage: TextStorage,
  parse: (text: string) => Result<A>,
): SafeStorage<A> => {
  /** The last readable text under each key, which spares a write from parsing what was just read. */
  const readable = new Map<string, string>();

  const find = (first: string, isWriting?: boolean): Found<A> => {
    let why: Problem | undefined;
    for (let link = 1; ; link++) {
      const key = link === 1 ? first : `${first}#${link}`;
      const text = storage.getItem(key);
      if (text === null || (isWriting && text === readable.get(key)))
        return { key, value: none, why };
      const parsed = parse(text);
      if (isRight(parsed)) {
        readable.set(key, text);
        return { key, value: some(parsed.right), why };
      }
      why ??= parsed.left;
    }
  };

  return {
    read: (first) =>
      flatten(
        tryCatch(() => {
          const { value, why } = find(first);
          return why && value === none ? left(unreadable(why)) : right(value);
        }, storageProblem),
      ),
    write: (first, text) =>
      tryCatch(() => {
        const { key } = find(first, true);
        storage.setItem(key, text);
        readable.set(key, text);
      }, storageProblem),
    remove: (first) => tryCatch(() => storage.removeItem(find(first, true).key), storageProblem),
  };
};
