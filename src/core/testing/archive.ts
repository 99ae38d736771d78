// The states that the explorer keeps. Each feature that a snapshot has shown keeps one: the state with
// the best score that has shown it or, among equals, the one that took the fewest events.

import { mixHash } from "../game/hash.js";
import type { Dice } from "../game/random.js";
import { featureReader } from "../search/features.js";
import { chooseArm, newArm, type Arm } from "./bandit.js";

export interface Entry {
  readonly score: number;
  /** How many events have changed the state on the way here. */
  readonly depth: number;
  /** An estimate of the memory that the state takes. */
  readonly bytes: number;
}

/** What one feature keeps. A cell that has been superseded is empty, and is dropped when its turn comes. */
interface Cell<E> {
  entry?: E;
  tries: number;
}

/** The cells of one field. */
interface FieldCells<E> extends Arm {
  /** By the feature's value. */
  readonly cells: Map<number, Cell<E>>;
  /** The same cells, by how often they have been tried. None has been tried less than `fewestTries`. */
  readonly queues: Cell<E>[][];
  fewestTries: number;
}

export interface Archive<E extends Entry> {
  /**
   * Stores the entry under each feature of the snapshot that is new, or for which it beats the stored entry.
   * `gain` says how much that added to the archive, and is 0 if it added nothing. `features` is how many were read.
   */
  offer(entry: E, snapshot: object): readonly [gain: number, features: number];
  /** An entry to play on from, and the field that it was chosen for. The caller rewards that field with what the try gains. */
  choose(): readonly [E, Arm] | undefined;
}

/** The gain for reaching a known feature with a higher score, where a new feature gains 1. */
const BETTER_SCORE_WORTH = 0.3;

/**
 * A room that has been seen is new again to a player who now has the key. So a feature of a field with some
 * values, such as a place, also counts as a pair with all the fields that have few, such as a count of keys.
 */
const SOME_VALUES = 128;
const FEW_VALUES = 16;

const MAX_CELLS_PER_FIELD = 20_000;

/** A bound on the memory of the kept states. Cells usually share states, so the real figure is lower. */
const MAX_BYTES = 300_000_000;

export const newArchive = <E extends Entry>(random: Dice): Archive<E> => {
  const fields: FieldCells<E>[] = [];
  const fieldsById: FieldCells<E>[] = [];
  let offered: E;
  let [gain, room, features] = [0, 0, 0];

  const newField = (): FieldCells<E> => {
    const field = { ...newArm(), cells: new Map(), queues: [[]], fewestTries: 0 };
    fields.push(field);
    return field;
  };
  const pairs = newField();
  /** For `considerPairs`: one feature of each field of the snapshot being read, indexed by field. A list gives its first item's. */
  const firsts: number[] = [];

  const keep = (field: FieldCells<E>, value: number, worth: number): void => {
    const old = field.cells.get(value);
    if (old?.tries === 0) old.entry = offered;
    else {
      if (old) old.entry = undefined;
      const cell = { entry: offered, tries: 0 };
      field.cells.set(value, cell);
      field.queues[0]?.push(cell);
      field.fewestTries = 0;
    }
    // A new value matters more in a field with few, such as a status, than in one with many, such as a position.
    gain += worth / field.cells.size;
  };

  const consider = (field: FieldCells<E>, value: number): void => {
    const cell = field.cells.get(value);
    if (!cell?.entry) {
      if (field.cells.size < room) keep(field, value, 1);
    } else if (offered.score > cell.entry.score) keep(field, value, BETTER_SCORE_WORTH);
    else if (offered.score === cell.entry.score && offered.depth < cell.entry.depth) {
      cell.entry = offered;
    }
  };

  const read = featureReader((id, value) => {
    const field = (fieldsById[id] ??= newField());
    consider(field, value);
    features++;
    firsts[id] ??= mixHash(value, id);
  });

  const considerPairs = (): void => {
    const withAtMost = (most: number): number[] =>
      firsts.filter((_, id) => {
        const size = fieldsById[id]?.cells.size ?? 0;
        return size > 1 && size <= most;
      });
    const situation = withAtMost(FEW_VALUES).reduce((hash, each) => mixHash(hash, each), 1);
    for (const feature of withAtMost(SOME_VALUES))
      consider(pairs, mixHash(situation, feature) >>> 2);
  };

  /** Of two cells that have been tried least, the one with the better score. */
  const takeLeastTried = (field: FieldCells<E>): Cell<E> | undefined => {
    while (field.queues[field.fewestTries]?.length === 0) field.fewestTries++;
    const queue = field.queues[field.fewestTries] ?? [];
    const [one, other] = [random.below(queue.length), random.below(queue.length)];
    const scoreAt = (index: number): number => queue[index]?.entry?.score ?? Infinity;
    const index = scoreAt(other) > scoreAt(one) ? other : one;
    const [cell, last] = [queue[index], queue.pop()];
    if (last && last !== cell) queue[index] = last;
    return cell;
  };

  return {
    offer: (entry, snapshot) => {
      [offered, gain, features] = [entry, 0, 0];
      room = Math.min(MAX_CELLS_PER_FIELD, MAX_BYTES / entry.bytes / fields.length);
      firsts.length = 0;
      read(snapshot);
      considerPairs();
      return [gain, features];
    },
    choose: () => {
      const field = chooseArm(fields, random);
      for (let cell; field && (cell = takeLeastTried(field));) {
        if (!cell.entry) continue;
        (field.queues[++cell.tries] ??= []).push(cell);
        return [cell.entry, field];
      }
      return undefined;
    },
  };
};
