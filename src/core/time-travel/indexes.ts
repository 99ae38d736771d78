/**
 * Event indexes, in rising order. The latest are kept in a short array of their own, so that adding one does not copy the
 * hundreds of thousands that a long log has.
 */
export interface Indexes {
  readonly older: readonly number[];
  readonly latest: readonly number[];
}

const MAX_LATEST = 256;

export const NO_INDEXES: Indexes = { older: [], latest: [] };

export const sizeOf = ({ older, latest }: Indexes): number => older.length + latest.length;

export const nth = ({ older, latest }: Indexes, place: number): number | undefined =>
  place < older.length ? older[place] : latest[place - older.length];

export const withAdded = (indexes: Indexes, added: readonly number[]): Indexes => {
  if (added.length === 0) return indexes;
  const { older, latest } = indexes;
  return latest.length + added.length > MAX_LATEST
    ? { older: older.concat(latest, added), latest: [] }
    : { older, latest: latest.concat(added) };
};

export const countBelow = (indexes: Indexes, bound: number): number => {
  let [low, high] = [0, sizeOf(indexes)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((nth(indexes, middle) ?? Infinity) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
};

export const firstFrom = (indexes: Indexes, bound: number): number | undefined =>
  nth(indexes, countBelow(indexes, bound));

export const below = (indexes: Indexes, bound: number): Indexes => ({
  older: indexes.older.concat(indexes.latest).slice(0, countBelow(indexes, bound)),
  latest: [],
});
