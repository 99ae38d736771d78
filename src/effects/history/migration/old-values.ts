// Finds the values that earlier releases left in Web Storage, and reads the games in them.

import { isLeft, isRight } from "fp-ts/Either";
import type { Game } from "../../../core/game/game.js";
import { catching } from "../../../core/game/problem.js";
import { catchInWork, type Work } from "../../../core/game/work.js";
import { convertGame, type ConvertedGame } from "../../../core/history/migration/conversion.js";
import {
  parseFormat1Branches,
  parseFormat1Recording,
  readFormat1,
} from "../../../core/history/migration/format-1.js";
import type { Format1Branch, Format1Game } from "../../../core/history/migration/format-1.js";
import { readFormat2 } from "../../../core/history/migration/format-2.js";
import { unreadable } from "../../../core/history/restore.js";
import { withoutIndexPage } from "../../place.js";
import type { TextStorage } from "../../storage.js";
import { keysUnder, ignoringStorageErrors } from "../web-storage.js";
import type { UnreadableValue, HistoryServices } from "../world.js";

export interface OldValue {
  readonly storage: TextStorage;
  readonly key: string;
  /** The part of the key after its prefix. */
  readonly name: string;
  readonly text: string;
}

export interface OldValues {
  readonly format1: readonly OldValue[];
  readonly format2: readonly OldValue[];
  /** In format 2, the ids of this tab's own games. Each list is named after its place. */
  readonly tabLists: readonly OldValue[];
}

const textAt = (storage: TextStorage, key: string): string | null =>
  ignoringStorageErrors(() => storage.getItem(key), null);

const valuesUnder = (storage: TextStorage, prefix: string): readonly OldValue[] =>
  keysUnder(storage, prefix)
    .toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .flatMap((key) => {
      const text = textAt(storage, key);
      return text === null ? [] : [{ storage, key, name: key.slice(prefix.length), text }];
    });

/** Reads them all at one moment, so that another tab cannot take away part of a game while it is being converted. */
export const findOldValues = ({ local, tab }: HistoryServices, game: string): OldValues => ({
  format1: [local, tab]
    .flatMap((storage) => valuesUnder(storage, `rewind-arcade:${game}:`))
    .filter(({ name }) => /^(save|autosave|branches):/.test(name)),
  format2: valuesUnder(local, `rewind-arcade:history:${game}:`),
  tabLists: valuesUnder(tab, `rewind-arcade:tab:${game}:`),
});

export const isUnchanged = ({ storage, key, text }: OldValue): boolean =>
  textAt(storage, key) === text;

/** A tab of the old release may have written the key again, and that value has yet to be migrated. */
export const removeValue = (value: OldValue): void => {
  if (isUnchanged(value)) value.storage.removeItem(value.key);
};

/** Games that were read from the same values, and so are migrated together. */
export interface Batch {
  readonly games: readonly ConvertedGame[];
  readonly values: readonly OldValue[];
  /** The ids of those that are this tab's own, the latest first. */
  readonly tabGames?: { readonly place: string; readonly ids: readonly string[] };
  /** Takes the games out of Web Storage. */
  remove(): void;
}

/** Format 1 went on to `key#2` when `key` could not be read, but a host's own key may end like that too. */
const firstName = ({ storage, name }: OldValue, all: readonly OldValue[]): string => {
  const [, start = "", link] = /^(.*)#(\d+)$/s.exec(name) ?? [];
  const has = (wanted: string): boolean =>
    all.some((each) => each.storage === storage && each.name === wanted);
  return has(start) && (link === "2" || has(`${start}#${Number(link) - 1}`)) ? start : name;
};

interface Format1Values {
  readonly games: Map<OldValue, Format1Game>;
  readonly lists: Map<OldValue, readonly Format1Branch[]>;
}

function* convertFormat1Place(
  game: Game,
  place: string,
  { games: found, lists }: Format1Values,
  shown?: object,
): Work<Batch | undefined> {
  const read = readFormat1(game, place, [...found.values()], [...lists.values()].flat(), shown);
  const games: ConvertedGame[] = [];
  for (const old of read.games) games.push(yield* convertGame(game, old));
  const remove = (): void => {
    for (const [value, list] of lists) {
      const branches = list.filter((branch) => read.unclaimed.includes(branch));
      if (branches.length === 0) removeValue(value);
      else if (branches.length < list.length && isUnchanged(value))
        value.storage.setItem(value.key, JSON.stringify({ format: 1, branches }));
    }
    for (const value of found.keys()) removeValue(value);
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
  entry: OldValue,
  all: ReadonlyMap<string, OldValue>,
): Work<Batch | undefined> {
  const [, id] = /^([^:]+):game:[\w.]+$/.exec(entry.name) ?? [];
  if (id === undefined) return undefined;
  const old = yield* readFormat2(entry.text, (name) => all.get(`${id}:log:${name}`)?.text);
  const remove = (): void => {
    removeValue(entry);
    // The entries of one game share its chunks, so those go with the last entry.
    const prefix = `${entry.key.slice(0, -entry.name.length)}${id}:`;
    const rest = keysUnder(entry.storage, prefix);
    if (!rest.some((key) => key.startsWith(`${prefix}game:`)))
      rest.forEach((key) => entry.storage.removeItem(key));
  };
  return old && { games: [yield* convertGame(game, old)], values: [entry], remove };
}

export interface ConvertedValues {
  readonly batches: readonly Batch[];
  readonly unreadable: readonly UnreadableValue[];
}

/** A value that cannot be read is in no batch, and so stays where it is. */
export function* convertValues(
  { tab }: HistoryServices,
  game: Game,
  { format1, format2 }: OldValues,
  shown?: object,
): Work<ConvertedValues> {
  const problems: UnreadableValue[] = [];
  const places = new Map<string, Format1Values>();
  for (const value of format1) {
    const [, kind, key = ""] = /^(\w+):(.*)$/s.exec(firstName(value, format1)) ?? [];
    const place = withoutIndexPage(key);
    const atPlace = places.get(place) ?? { games: new Map(), lists: new Map() };
    places.set(place, atPlace);
    if (kind === "save" || kind === "autosave") {
      const parsed = catching(() => parseFormat1Recording(game, value.text));
      const source = kind === "autosave" && value.storage === tab ? "tab" : kind;
      if (isLeft(parsed)) problems.push({ kind, place, problem: unreadable(parsed.left) });
      else atPlace.games.set(value, { source, recording: parsed.right });
    } else {
      const parsed = catching(() => parseFormat1Branches(value.text));
      if (isRight(parsed)) atPlace.lists.set(value, parsed.right);
    }
    yield;
  }
  const byName = new Map(format2.map((value) => [value.name, value]));
  const batches: Batch[] = [];
  for (const work of [
    ...[...places].map(([place, values]) => convertFormat1Place(game, place, values, shown)),
    ...format2.map((value) => convertFormat2Game(game, value, byName)),
  ]) {
    const batch = yield* catchInWork(work, () => undefined);
    if (batch && batch.values.length > 0) batches.push(batch);
  }
  return { batches, unreadable: problems };
}
