// Finds the values that earlier releases left in Web Storage, and reads the games in them.

import { isLeft, isRight } from "fp-ts/Either";
import type { Game } from "../../../core/game/game.js";
import { catching } from "../../../core/game/problem.js";
import { catchInWork, type Work } from "../../../core/game/work.js";
import { convertOldGame, type ConvertedGame } from "../../../core/history/migration/conversion.js";
import {
  parseFormat1Branches,
  parseFormat1Recording,
  readFormat1Place,
} from "../../../core/history/migration/format-1.js";
import type { Format1Branch, Format1Game } from "../../../core/history/migration/format-1.js";
import { readFormat2Game } from "../../../core/history/migration/format-2.js";
import { asStoredDataProblem } from "../../../core/history/restore.js";
import { withoutIndexPage } from "../../place.js";
import type { TextStorage } from "../../storage.js";
import type { UnreadableValue } from "../query.js";
import type { HistoryServices } from "../world.js";

export interface OldStorageEntry {
  readonly storage: TextStorage;
  readonly key: string;
  /** The part of the key after its prefix. */
  readonly name: string;
  readonly text: string;
}

export interface OldEntriesByFormat {
  readonly format1: readonly OldStorageEntry[];
  readonly format2: readonly OldStorageEntry[];
  /** In format 2, the ids of this tab's own games. Each list is named after its place. */
  readonly tabLists: readonly OldStorageEntry[];
}

const entriesWithPrefix = (storage: TextStorage, prefix: string): readonly OldStorageEntry[] =>
  storage
    .keys(prefix)
    .toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .flatMap((key) => {
      const text = storage.get(key);
      return text === undefined ? [] : [{ storage, key, name: key.slice(prefix.length), text }];
    });

/** Reads them all at one moment, so that another tab cannot take away part of a game while it is being converted. */
export const findOldEntries = (
  { local, tab }: HistoryServices,
  game: string,
): OldEntriesByFormat => ({
  format1: [local, tab]
    .flatMap((storage) => entriesWithPrefix(storage, `rewind-arcade:${game}:`))
    .filter(({ name }) => /^(save|autosave|branches):/.test(name)),
  format2: entriesWithPrefix(local, `rewind-arcade:history:${game}:`),
  tabLists: entriesWithPrefix(tab, `rewind-arcade:tab:${game}:`),
});

export const isUnchangedInStorage = ({ storage, key, text }: OldStorageEntry): boolean =>
  storage.get(key) === text;

/** A tab of the old release may have written the key again, and that value has yet to be migrated. */
export const removeIfUnchanged = ({ storage, key, text }: OldStorageEntry): void =>
  storage.remove(key, text);

/** Games that were read from the same values, and so are migrated together. */
export interface MigrationBatch {
  readonly games: readonly ConvertedGame[];
  readonly values: readonly OldStorageEntry[];
  /** The ids of those that are this tab's own, the latest first. */
  readonly tabGames?: { readonly place: string; readonly ids: readonly string[] };
  /** Takes the games out of Web Storage. */
  remove(): void;
}

/** Format 1 went on to `key#2` when `key` could not be read, but a host's own key may end like that too. */
const nameWithoutRetrySuffix = (
  { storage, name }: OldStorageEntry,
  all: readonly OldStorageEntry[],
): string => {
  const [, start = "", link] = /^(.*)#(\d+)$/s.exec(name) ?? [];
  const has = (wanted: string): boolean =>
    all.some((each) => each.storage === storage && each.name === wanted);
  return has(start) && (link === "2" || has(`${start}#${Number(link) - 1}`)) ? start : name;
};

interface Format1Values {
  readonly games: Map<OldStorageEntry, Format1Game>;
  readonly lists: Map<OldStorageEntry, readonly Format1Branch[]>;
}

function* convertFormat1Place(
  game: Game,
  place: string,
  { games: found, lists }: Format1Values,
  shown?: object,
): Work<MigrationBatch | undefined> {
  const read = readFormat1Place(
    game,
    place,
    [...found.values()],
    [...lists.values()].flat(),
    shown,
  );
  const games: ConvertedGame[] = [];
  for (const old of read.games) games.push(yield* convertOldGame(game, old));
  const remove = (): void => {
    for (const [value, list] of lists) {
      const branches = list.filter((branch) => read.unclaimed.includes(branch));
      if (branches.length === 0) removeIfUnchanged(value);
      else if (branches.length < list.length && isUnchangedInStorage(value))
        value.storage.set(value.key, JSON.stringify({ format: 1, branches }));
    }
    for (const value of found.keys()) removeIfUnchanged(value);
  };
  const values = [...found.keys(), ...lists.keys()];
  const isWaiting = games.length === 0 && read.unclaimed.length > 0;
  return isWaiting
    ? undefined
    : { games, values, remove, tabGames: { place, ids: read.tabGameIds } };
}

/** A key in format 2 is `<game id>:game:<name>` for an entry, and `<game id>:log:<name>` for a chunk. */
function* convertFormat2Game(
  game: Game,
  entry: OldStorageEntry,
  all: ReadonlyMap<string, OldStorageEntry>,
): Work<MigrationBatch | undefined> {
  const [, id] = /^([^:]+):game:[\w.]+$/.exec(entry.name) ?? [];
  if (id === undefined) return undefined;
  const old = yield* readFormat2Game(entry.text, (name) => all.get(`${id}:log:${name}`)?.text);
  const remove = (): void => {
    removeIfUnchanged(entry);
    // The entries of one game share its chunks, so those go with the last entry.
    const prefix = `${entry.key.slice(0, -entry.name.length)}${id}:`;
    const rest = entry.storage.keys(prefix);
    if (!rest.some((key) => key.startsWith(`${prefix}game:`)))
      rest.forEach((key) => entry.storage.remove(key));
  };
  return old && { games: [yield* convertOldGame(game, old)], values: [entry], remove };
}

export interface ConvertedValues {
  readonly batches: readonly MigrationBatch[];
  readonly unreadable: readonly UnreadableValue[];
}

/** A value that cannot be read is in no batch, and so stays where it is. */
export function* convertOldEntries(
  { tab }: HistoryServices,
  game: Game,
  { format1, format2 }: OldEntriesByFormat,
  shown?: object,
): Work<ConvertedValues> {
  const problems: UnreadableValue[] = [];
  const places = new Map<string, Format1Values>();
  for (const value of format1) {
    const [, kind, key = ""] = /^(\w+):(.*)$/s.exec(nameWithoutRetrySuffix(value, format1)) ?? [];
    const place = withoutIndexPage(key);
    const atPlace = places.get(place) ?? { games: new Map(), lists: new Map() };
    places.set(place, atPlace);
    if (kind === "save" || kind === "autosave") {
      const parsed = catching(() => parseFormat1Recording(game, value.text));
      const source = kind === "autosave" && value.storage === tab ? "tab" : kind;
      if (isLeft(parsed)) problems.push({ kind, place, problem: asStoredDataProblem(parsed.left) });
      else atPlace.games.set(value, { source, recording: parsed.right });
    } else {
      const parsed = catching(() => parseFormat1Branches(value.text));
      if (isRight(parsed)) atPlace.lists.set(value, parsed.right);
    }
    yield;
  }
  const byName = new Map(format2.map((value) => [value.name, value]));
  const batches: MigrationBatch[] = [];
  for (const work of [
    ...[...places].map(([place, values]) => convertFormat1Place(game, place, values, shown)),
    ...format2.map((value) => convertFormat2Game(game, value, byName)),
  ]) {
    const batch = yield* catchInWork(work, () => undefined);
    if (batch && batch.values.length > 0) batches.push(batch);
  }
  return { batches, unreadable: problems };
}
