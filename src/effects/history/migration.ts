// Moves what was stored in format 1 into the history. An old value is removed only once every game
// in it has been written. If there is no room for that, it stays, and its games are held in memory.

import { isLeft, isRight, tryCatch } from "fp-ts/Either";
import type { GameTypes } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { oldBranches, parseOldGame, type OldBranch } from "../../core/history/format-1.js";
import { parseStored } from "../../core/history/kept-game.js";
import { migratingPlace, type Candidate } from "../../core/history/migrating.js";
import { storageProblem } from "../storage.js";
import type { Library } from "./library.js";
import { oldValuesIn, type OldValue } from "./old-values.js";
import type { Version } from "./versions.js";

function* movingPlace<G extends GameTypes>(
  into: Library<G>,
  place: string,
  values: readonly OldValue[],
  shown?: G["setup"],
): Work<void> {
  const { game, world, stored, memory } = into;
  const found = new Map<OldValue, Candidate>();
  const lists = new Map<OldValue, readonly OldBranch[]>();
  for (const value of values) {
    if (value.slot === "branches") {
      const parsed = parseStored(oldBranches, value.text);
      if (isRight(parsed)) lists.set(value, parsed.right.branches);
    } else {
      const parsed = parseOldGame(game, value.text);
      const role =
        value.slot === "save" ? "save" : value.storage === world.storage ? "autosave" : "tab";
      if (isRight(parsed)) found.set(value, { role, old: parsed.right });
    }
  }
  const branches = [...lists.values()].flat();
  const { games, tabIds, unclaimed } = yield* migratingPlace(
    game,
    place,
    [...found.values()],
    branches,
    shown,
  );
  const versions = into.storedVersions();
  if (games.length === 0 || isLeft(versions)) return;

  // An old autosave was the last thing written at its place. A save, or a tab's copy by itself, may
  // be older than what the history already has, and so may whatever has to wait in memory.
  const hasAutosave = games.some(({ role }) => role === "autosave");
  let isWhole = true;
  for (const [rank, { role, withOrder }] of games.entries()) {
    const packed = withOrder(hasAutosave && role !== "save" ? into.nextOrder() : rank);
    const isThis = ({ id }: Version): boolean => id === packed.game.id;
    if (versions.right.some(isThis)) continue;
    if (!memory.versions().some(isThis)) {
      if (isRight(tryCatch(() => stored.put(packed, "1", false), storageProblem))) continue;
      memory.put(withOrder(rank), "1");
    }
    isWhole = false;
  }
  if (!isWhole) return;
  if (values.some(({ slot }) => slot === "autosave")) into.setTabGames(place, tabIds);
  for (const { storage, key } of found.keys()) storage.removeItem(key);
  for (const [{ storage, key }, list] of lists) {
    const rest = list.filter((branch) => unclaimed.includes(branch));
    if (rest.length === 0) storage.removeItem(key);
    else if (rest.length < list.length)
      storage.setItem(key, JSON.stringify({ format: 1, branches: rest }));
  }
}

/** `shown` is the setup on the board, if a debugger wants its branches. */
export function* migrating<G extends GameTypes>(into: Library<G>, shown?: G["setup"]): Work<void> {
  const { game, world } = into;
  const values = [world.storage, world.tabStorage].flatMap((storage) =>
    oldValuesIn(storage, game.name),
  );
  for (const place of new Set(values.map((value) => value.place))) {
    yield* movingPlace(
      into,
      place,
      values.filter((value) => value.place === place),
      shown,
    );
  }
}
