import { getOrElse, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as Option from "fp-ts/Option";
import type { Result } from "../../core/game/problem.js";
import { safeStorage, type TextStorage } from "../storage.js";
import { changed, formatMemory, NO_MEMORY, parseMemory } from "../../core/arcade/memory.js";
import type { Change, Memory } from "../../core/arcade/memory.js";

export const MEMORY_KEY = "rewind-arcade:page";

export interface PageStorage {
  recall(): Result<Memory>;
  store(change: Change): Result<unknown>;
}

export const pageStorage = (storage: () => TextStorage): PageStorage => {
  const { read, write } = safeStorage(storage, parseMemory);
  const recall = (): Result<Memory> =>
    pipe(read(MEMORY_KEY), map(Option.getOrElse(() => NO_MEMORY)));
  return {
    recall,
    // The change goes onto what is stored now, which another tab may have added to.
    store: (change) =>
      pipe(
        recall(),
        getOrElse(() => NO_MEMORY),
        (stored) => write(MEMORY_KEY, formatMemory(changed(stored, change))),
      ),
  };
};
