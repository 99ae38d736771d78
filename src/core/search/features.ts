// A search for novelty asks whether a snapshot shows anything that none has shown before. For that, a
// snapshot is read as a set of features, each of which is a field and a value. The fields are:
//
// - each part of the snapshot, from one number up to the whole. The items of a list share a field,
//   and their values include their places;
// - the length of each list, and how often each item is repeated in it;
// - how often each character occurs in a long text, since games write their boards so;
// - for a board that is a list of rows, how often each kind of cell occurs, and how ragged it is.

import { isObject } from "../game/equality.js";
import { fnv1a, mixHash } from "../game/hash.js";

/** `field` counts from 0, in the order in which fields are first met. `value` is a hash. */
export type FeatureListener = (field: number, value: number) => void;

interface Field {
  readonly id: number;
  readonly parts: Map<string, Field>;
}

/** A game may use an object as a table with any keys. Past this many fields, a new part shares its parent's. */
const MAX_FIELDS = 200;

/** A shorter text is taken for a word, such as a status. */
const MIN_BOARD_TEXT = 9;

/** A number with a fraction is rounded to this many digits, or a ball in flight would be new in every tick. */
const DIGITS = 2;

const hashOfScalar = (value: unknown): number => {
  if (typeof value !== "number") return fnv1a(String(value));
  return Number.isInteger(value) ? mixHash(1, value) : fnv1a(value.toPrecision(DIGITS));
};

type Counts = Map<number, number>;

const addTo = (counts: Counts, key: number): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

const isBoardText = (value: unknown): value is string =>
  typeof value === "string" && value.length >= MIN_BOARD_TEXT;

/** A row of a board: a long text, or a list. A list of two is more likely a point. */
type Row = string | readonly unknown[];

const isRow = (value: unknown): value is Row =>
  isBoardText(value) || (Array.isArray(value) && value.length > 2 && !isObject(value[0]));

const hashAt = (row: Row, index: number): number =>
  typeof row === "string" ? row.charCodeAt(index) : hashOfScalar(row[index]);

const countCells = (rows: readonly Row[]): Counts => {
  const counts: Counts = new Map();
  for (const row of rows) {
    for (let index = 0; index < row.length; index++) addTo(counts, hashAt(row, index));
  }
  return counts;
};

/** How often a cell that holds `background` lies beside or above one that does not. A tidy board has few such edges. */
const outlineOf = (rows: readonly Row[], background: number): number => {
  let edges = 0;
  rows.forEach((row, y) => {
    const above = rows[y - 1] ?? row;
    for (let x = 0; x < row.length; x++) {
      const isEmpty = hashAt(row, x) === background;
      edges += Number(isEmpty !== (hashAt(row, Math.max(x - 1, 0)) === background));
      edges += Number(isEmpty !== (hashAt(above, x) === background));
    }
  });
  return edges;
};

/** Gives a function that tells `hear` each feature of a snapshot. `place` is mixed into every value. */
export const featureReader = (
  hear: FeatureListener,
): ((snapshot: object, place?: number) => void) => {
  let fields = 1;
  const partOf = (parent: Field, name: string): Field => {
    let part = parent.parts.get(name);
    if (!part && fields < MAX_FIELDS) {
      parent.parts.set(name, (part = { id: fields++, parts: new Map() }));
    }
    return part ?? parent;
  };

  // The hash is cut to 30 bits, since the engine stores such an integer in a Map without allocating.
  const tell = ({ id }: Field, place: number, hash: number): void =>
    hear(id, mixHash(place, hash) >>> 2);

  const tellCounts = (parent: Field, name: string, place: number, counts: Counts): void =>
    counts.forEach((count, key) => tell(partOf(parent, name), mixHash(place, key), count));

  const readBoard = (rows: readonly Row[], field: Field, place: number): void => {
    const counts = countCells(rows);
    tellCounts(field, "[cells]", place, counts);
    const [background] = [...counts].reduce(
      (most, each) => (each[1] > most[1] ? each : most),
      [0, 0],
    );
    tell(partOf(field, "[outline]"), place, outlineOf(rows, background));
  };

  const readList = (list: readonly unknown[], field: Field, place: number): number => {
    const items = partOf(field, "[items]");
    const repeats: Counts = new Map();
    let hash = 1;
    list.forEach((item, index) => {
      const itemHash = read(item, items, mixHash(place, index + 1));
      hash = mixHash(hash, itemHash);
      if (!isObject(item)) addTo(repeats, itemHash);
    });
    repeats.forEach((count, key) => count > 1 || repeats.delete(key));
    tell(partOf(field, "[length]"), place, list.length);
    tellCounts(field, "[repeats]", place, repeats);
    if (list.length > 0 && list.every(isRow)) readBoard(list, field, place);
    return hash;
  };

  const read = (value: unknown, field: Field, place: number): number => {
    let hash = 1;
    if (Array.isArray(value)) hash = readList(value, field, place);
    else if (isObject(value)) {
      for (const name of Object.keys(value)) {
        hash = mixHash(hash, read(Reflect.get(value, name), partOf(field, name), place));
      }
    } else {
      hash = hashOfScalar(value);
      if (isBoardText(value)) tellCounts(field, "[cells]", place, countCells([value]));
    }
    // NaN and Infinity get a field of their own, since among many numbers one more would not stand out.
    const isOdd = typeof value === "number" && !Number.isFinite(value);
    tell(isOdd ? partOf(field, "[odd]") : field, place, hash);
    return hash;
  };

  const whole: Field = { id: 0, parts: new Map() };
  return (snapshot, place = 0) => void read(snapshot, whole, place);
};
