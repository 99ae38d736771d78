// Moves what was stored in format 1 into the history. An old value is removed only once every game
// in it has been written. If there is no room for that, it stays, and its games are held in memory.

import { isLeft, isRight, tryCatch } from "fp-ts/Either";
import type { GameTypes } from "../../core/game/game.js";
import type { Problem } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import { oldBranches, parseOldGame, type OldBranch } from "../../core/history/format-1.js";
import { parseStored, unreadable } from "../../core/history/kept-game.js";
import { migratingPlace, type Candidate } from "../../core/history/migrating.js";
import { storageProblem, type TextStorage } from "../storage.js";
import type { Library } from "./library.js";
import { withoutIndexPage } from "./place.js";
import type { Version } from "./versions.js";

interface OldValue {
  readonly storage: TextStorage;
  readonly key: string;
  readonly slot: string;
  readonly place: string;
  readonly text: string;
}

/** The values of one kind of game, the oldest first. `key#2` was begun when `key` could not be read. */
const valuesIn = (storage: TextStorage, gameName: string): readonly OldValue[] => {
  const prefix = `rewind-arcade:${gameName}:`;
  const found = tryCatch(
    () => storage.keys().filter((key) => key.startsWith(prefix)),
    storageProblem,
  );
  return (isRight(found) ? found.right : [])
    .sort((a, b) => a.length - b.length)
    .flatMap((key) => {
      const [, slot, place] =
        /^(save|autosave|branches):(.*?)(?:#\d+)?$/s.exec(key.slice(prefix.length)) ?? [];
      if (slot === undefined || place === undefined) return [];
      return {
        storage,
        key,
        slot,
        place: withoutIndexPage(place),
        text: storage.getItem(key) ?? "",
      };
    });
};

/** Why an old save or autosave at this place has been left as it is, if one has. */
export const unreadableSlot = <G extends GameTypes>(
  { game, world }: Library<G>,
  slot: "save" | "autosave",
  place: string,
): Problem | undefined =>
  valuesIn(world.storage, game.name)
    .filter((value) => value.slot === slot && value.place === place)
    .map(({ text }) => parseOldGame(game, text))
    .filter(isLeft)
    .map(({ left }) => unreadable(left))[0];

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

  const unwritten = games.filter((withOrder, rank) => {
    const packed = withOrder(into.nextOrder());
    const isThis = ({ id }: Version): boolean => id === packed.game.id;
    if (versions.right.some(isThis)) return false;
    if (memory.versions().some(isThis)) return true;
    if (isRight(tryCatch(() => stored.put(packed, "1", false), storageProblem))) return false;
    // It will be found again at each visit, so it must not come before the games played since.
    return memory.put(withOrder(rank), "1");
  });
  if (unwritten.length > 0) return;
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
    valuesIn(storage, game.name),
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
