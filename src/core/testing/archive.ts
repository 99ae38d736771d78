// The states that the explorer keeps. Each feature that a snapshot has shown keeps one: the state with
// the best score that has shown it or, among equals, the one that took the fewest events.

import type { Dice } from "../game/random.js";
import { featureReader } from "../search/features.js";
import { chooseArm, newArm, type Arm } from "./bandit.js";

export interface Entry {
  readonly score: number;
  /** How many events have changed the state on the way here. */
  readonly depth: number;
  /** About what it costs to keep. */
  readonly bytes: number;
}

/** What one feature keeps. A cell that has been superseded is empty, and is dropped when its turn comes. */
interface Cell<E> {
  entry?: E;
  tries: number;
}

interface Field<E> extends Arm {
  /** By the feature's value. */
  readonly cells: Map<number, Cell<E>>;
  /** The same cells, by how often they have been tried. None has been tried less than `fewestTries`. */
  readonly queues: Cell<E>[][];
  fewestTries: number;
}

export interface Archive<E extends Entry> {
  /** Keeps the entry for each feature that it is the best for, and says how much that was worth, from 0. */
  offer(entry: E, snapshot: object): number;
  /** An entry to play on from, and the field that it was chosen for, which is owed its reward. */
  choose(): readonly [E, Arm] | undefined;
}

/** To better a feature's score is worth this much of finding a new feature. */
const BETTER_SCORE_WORTH = 0.3;

const MAX_CELLS_PER_FIELD = 20_000;

/** It would be reached only if no two cells shared a state. */
const MAX_BYTES = 300_000_000;

export const newArchive = <E extends Entry>(random: Dice): Archive<E> => {
  const fields: Field<E>[] = [];
  const fieldsById: Field<E>[] = [];
  let offered: E;
  let [gain, room] = [0, 0];

  const newField = (id: number): Field<E> => {
    const field = { ...newArm(), cells: new Map(), queues: [[]], fewestTries: 0 };
    fields.push(field);
    return (fieldsById[id] = field);
  };

  const keep = (field: Field<E>, value: number, worth: number): void => {
    const old = field.cells.get(value);
    if (old?.tries === 0) old.entry = offered;
    else {
      if (old) old.entry = undefined;
      const cell = { entry: offered, tries: 0 };
      field.cells.set(value, cell);
      field.queues[0]?.push(cell);
      field.fewestTries = 0;
    }
    // A third status is news, and a ball's thousandth position is not.
    gain += worth / field.cells.size;
  };

  const read = featureReader((id, value) => {
    const field = fieldsById[id] ?? newField(id);
    const cell = field.cells.get(value);
    if (!cell?.entry) {
      if (field.cells.size < room) keep(field, value, 1);
    } else if (offered.score > cell.entry.score) keep(field, value, BETTER_SCORE_WORTH);
    else if (offered.score === cell.entry.score && offered.depth < cell.entry.depth) {
      cell.entry = offered;
    }
  });

  /** Of two cells that have been tried least, the one with the better score. */
  const takeLeastTried = (field: Field<E>): Cell<E> | undefined => {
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
      [offered, gain] = [entry, 0];
      room = Math.min(MAX_CELLS_PER_FIELD, MAX_BYTES / entry.bytes / (fields.length || 1));
      read(snapshot);
      return gain;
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
