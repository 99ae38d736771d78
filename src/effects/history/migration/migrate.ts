// Moves the history that earlier releases kept in Web Storage into the database. A value is removed
// only after the transaction that holds its games has committed, and to migrate it twice changes nothing.

import { isRight } from "fp-ts/Either";
import { firstValueFrom, type SchedulerLike } from "rxjs";
import { text } from "../../../core/game/codec.js";
import type { Game } from "../../../core/game/game.js";
import { listOf, parseStoredJson } from "../../../core/history/records.js";
import { inSlicesStartingNow } from "../../jobs.js";
import { beginReading, transact } from "../database.js";
import type { UnreadableValue } from "../query.js";
import { readerOf } from "../reader.js";
import { readTabPointers, setTabPointer } from "../tab-pointers.js";
import type { HistoryServices } from "../world.js";
import { importGames } from "./importer.js";
import {
  convertOldEntries,
  findOldEntries,
  isUnchangedInStorage,
  removeIfUnchanged,
} from "./old-values.js";
import type { OldStorageEntry, OldEntriesByFormat } from "./old-values.js";

/** Points this tab at its own games. Another tab may have migrated them, so they are looked up by their ids. */
const setTabPointersToGames = (
  world: HistoryServices,
  game: string,
  place: string,
  ids: readonly string[],
): Promise<void> =>
  world.database.use(async (database) => {
    const reader = readerOf(beginReading(database));
    const found = await Promise.all(
      ids.map(async (id) => {
        const [line] = await reader.lines(["game", id]);
        if (!line) return [];
        // A line has the slot that it was last in, and may be the autosave of others as well.
        return [line, ...(await reader.pointersTo(id))].flatMap(({ slot }) =>
          slot?.place === place && slot.options ? [{ slot, line: line.key }] : [],
        );
      }),
    );
    // Any pointers that this release has set in the tab are newer, and are set last.
    const latestFirst = [...readTabPointers(world.tab, game, place), ...found.flat()];
    for (const pointer of latestFirst.reverse()) setTabPointer(world.tab, game, pointer);
  });

/** How often to start again when another tab has changed a value in the meantime. Whatever is left waits for the next query. */
const MAX_RETRIES = 2;

interface MigrationOutcome {
  readonly unreadable: readonly UnreadableValue[];
  /** The values that are known to hold nothing that can be migrated. */
  readonly leftovers: readonly OldStorageEntry[];
}

const flattenOldValues = ({
  format1,
  format2,
  tabLists,
}: OldEntriesByFormat): readonly OldStorageEntry[] => [...format1, ...format2, ...tabLists];

const migrateValues = async (
  world: HistoryServices,
  game: Game,
  scheduler: SchedulerLike,
  shown?: object,
  retries = MAX_RETRIES,
): Promise<MigrationOutcome> => {
  const values = findOldEntries(world, game.name);
  const { batches, unreadable } = await firstValueFrom(
    inSlicesStartingNow(convertOldEntries(world, game, values, shown), scheduler),
  );
  let current = batches;
  if (batches.length > 0) {
    const newIds = await world.database.use((database) =>
      transact(
        database,
        async (transaction) => {
          // The transaction may have had to wait for another tab's. If that tab has migrated a value,
          // or an old tab has replaced it, then what was read from it is out of date.
          await transaction.objectStore("counters").count();
          current = batches.filter((batch) => batch.values.every(isUnchangedInStorage));
          return importGames(
            transaction,
            current.flatMap(({ games }) => games),
          );
        },
        "strict",
      ),
    );
    for (const { tabGames, remove } of current) {
      const ids = tabGames?.ids.map((id) => newIds.get(id) ?? id) ?? [];
      if (tabGames && ids.length > 0)
        await setTabPointersToGames(world, game.name, tabGames.place, ids);
      remove();
    }
  }
  if (current.length < batches.length) {
    return retries > 0
      ? migrateValues(world, game, scheduler, shown, retries - 1)
      : { unreadable, leftovers: [] };
  }
  for (const list of values.tabLists) {
    const ids = parseStoredJson(listOf(text), list.text);
    if (!isRight(ids)) continue;
    await setTabPointersToGames(world, game.name, list.name, ids.right);
    removeIfUnchanged(list);
  }
  return { unreadable, leftovers: flattenOldValues(values).filter(isUnchangedInStorage) };
};

/** For each page and kind of game, the migration that was begun last. */
const lastMigrations = new WeakMap<
  HistoryServices,
  Map<string, Promise<MigrationOutcome | undefined>>
>();

/**
 * Moves what earlier releases stored for a game into the database. `shown` is the setup whose lines a debugger
 * wants. The elements of a page take turns, so that they do not all do the same work. Leftovers are not parsed again.
 */
export const migrate = async (
  world: HistoryServices,
  game: Game,
  scheduler: SchedulerLike,
  shown?: object,
): Promise<readonly UnreadableValue[]> => {
  const byGame =
    lastMigrations.get(world) ?? new Map<string, Promise<MigrationOutcome | undefined>>();
  const next = Promise.resolve(byGame.get(game.name)).then((last) => {
    const isUpToDate =
      last !== undefined &&
      shown === undefined &&
      last.leftovers.length === flattenOldValues(findOldEntries(world, game.name)).length &&
      last.leftovers.every(isUnchangedInStorage);
    return isUpToDate ? last : migrateValues(world, game, scheduler, shown);
  });
  lastMigrations.set(
    world,
    byGame.set(
      game.name,
      next.catch(() => undefined),
    ),
  );
  return (await next).unreadable;
};
