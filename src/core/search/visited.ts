// The positions that a search has reached, each with the fewest moves that it took. A key may be as
// long as a state, so this keeps only a 64-bit hash of it, in a table with open addressing. Among a
// million positions, the chance that two have the same hash is about one in 40 million.

import { mixHash } from "../game/hash.js";

/** A row is the two halves of a hash, and the cost plus one. That is 0 in an empty row. */
const ROW = 3;

/** The index of the row that has this hash, or else of the empty one where it belongs. */
const find = (table: Int32Array, high: number, low: number): number => {
  let at = ((low >>> 0) % (table.length / ROW)) * ROW;
  while (table[at + 2] && (table[at] !== high || table[at + 1] !== low)) {
    at = (at + ROW) % table.length;
  }
  return at;
};

const put = (table: Int32Array, high = 0, low = 0, value = 0): void => {
  const at = find(table, high, low);
  table[at] = high;
  table[at + 1] = low;
  table[at + 2] = value;
};

/** Gives a function that records a visit, and says whether it is the cheapest yet to that position. */
export const visitedPositions = (): ((key: string, cost: number) => boolean) => {
  let table = new Int32Array(1024 * ROW);
  let count = 0;
  return (key, cost) => {
    let high = 1;
    let low = 2;
    for (let index = 0; index < key.length; index++) {
      high = mixHash(high, key.charCodeAt(index));
      low = mixHash(low, key.charCodeAt(index), 0x9e3779b1);
    }
    const known = table[find(table, high, low) + 2];
    if (known && known <= cost + 1) return false;
    put(table, high, low, cost + 1);
    if (!known && ++count * 2 * ROW > table.length) {
      const old = table;
      table = new Int32Array(old.length * 2);
      for (let at = 0; at < old.length; at += ROW) {
        if (old[at + 2]) put(table, old[at], old[at + 1], old[at + 2]);
      }
    }
    return true;
  };
};
