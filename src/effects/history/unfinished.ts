// Says where a game is waiting to be resumed. It needs neither an element nor the game's code.

import { catchError, EMPTY, from, fromEvent, merge, startWith, switchMap } from "rxjs";
import type { Observable } from "rxjs";
import type { Write } from "../../core/history/records.js";
import { beginReading } from "./database.js";
import { journalledWrites } from "./journal.js";
import { readerOf, withWrites, type Reader } from "./reader.js";
import type { HistoryServices } from "./world.js";

/** The key of the line that each place resumes, the last played first. */
const autosavesOf = async (
  reader: Reader,
  waiting: readonly Write[],
  game: string,
): Promise<readonly { readonly place: string; readonly line: string }[]> => {
  const stored = await reader.pointers(["autosave", game]);
  const all = [
    ...waiting
      .toReversed()
      .flatMap(({ pointer, record }) =>
        pointer?.kind === "autosave" && record.game === game && record.slot
          ? [{ place: record.slot.place, line: record.key }]
          : [],
      ),
    ...stored.map(({ slot: { place }, line }) => ({ place, line })),
  ];
  return all.filter(({ place }, index) => all.findIndex((each) => each.place === place) === index);
};

const readUnfinishedPlaces = (
  world: HistoryServices,
  game: string,
  isWanted: (place: string) => boolean,
): Promise<readonly string[]> =>
  world.database.use(async (database) => {
    // The last moves of a game that has just been left may not have been committed yet.
    const waiting = journalledWrites(world.local);
    const reader = await withWrites(readerOf(beginReading(database)), waiting);
    const autosaves = (await autosavesOf(reader, waiting, game)).filter(({ place }) =>
      isWanted(place),
    );
    const lines = await Promise.all(autosaves.map(({ line }) => reader.line(line)));
    return autosaves.flatMap(({ place }, index) => {
      const summary = lines[index]?.summary;
      return summary && !summary.isOver && summary.eventCount > 0 ? [place] : [];
    });
  });

/**
 * The places whose autosave of a game has been begun and is not over, the last played first. It gives
 * them again whenever another tab may have changed them, and gives nothing where storage is blocked.
 */
export const watchUnfinishedPlaces = (
  world: HistoryServices,
  game: string,
  isWanted: (place: string) => boolean,
): Observable<readonly string[]> =>
  merge(world.message$, fromEvent(document, "visibilitychange")).pipe(
    catchError(() => EMPTY),
    startWith(undefined),
    switchMap(() =>
      from(readUnfinishedPlaces(world, game, isWanted)).pipe(catchError(() => EMPTY)),
    ),
  );
