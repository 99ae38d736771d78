import { getOrElse, map } from "fp-ts/Either";
import * as O from "fp-ts/Option";
import type { Result } from "../../core/game/problem.js";
import { afterChange, formatBranches, parseBranches } from "../../core/time-travel/stored.js";
import type { Change, StoredBranch } from "../../core/time-travel/stored.js";
import { safeStorage, type TextStorage } from "../storage.js";

type Stored = readonly StoredBranch[];

export interface BranchStorage {
  read(key: string): Result<Stored>;
  /** Gives all that is stored afterwards. */
  write(key: string, change: Change): Result<Stored>;
}

const nothing = (): Stored => [];

export const branchStorage = (storage: () => TextStorage): BranchStorage => {
  const safe = safeStorage(storage, parseBranches);
  const read = (key: string): Result<Stored> => map(O.getOrElse(nothing))(safe.read(key));
  return {
    read,
    // Another tab may have written since, so each write starts from what is there now.
    write: (key, change) => {
      const stored = afterChange(getOrElse(nothing)(read(key)), change);
      return map(() => stored)(safe.write(key, formatBranches(stored)));
    },
  };
};
