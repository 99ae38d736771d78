/**
 * Event indexes, in rising order. The latest are kept in a short array of their own, so that adding one does not copy the
 * hundreds of thousands that a long log has.
 */
export interface SortedIndexes {
  readonly older: readonly number[];
  readonly latest: readonly number[];
}

const MAX_TAIL_LENGTH = 256;

export const NO_INDEXES: SortedIndexes = { older: [], latest: [] };

export const indexCount = ({ older, latest }: SortedIndexes): number =>
  older.length + latest.length;

export const nthIndex = ({ older, latest }: SortedIndexes, place: number): number | undefined =>
  place < older.length ? older[place] : latest[place - older.length];

export const appendIndexes = (indexes: SortedIndexes, added: readonly number[]): SortedIndexes => {
  if (added.length === 0) return indexes;
  const { older, latest } = indexes;
  return latest.length + added.length > MAX_TAIL_LENGTH
    ? { older: older.concat(latest, added), latest: [] }
    : { older, latest: latest.concat(added) };
};

export const countBelow = (indexes: SortedIndexes, bound: number): number => {
  let [low, high] = [0, indexCount(indexes)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((nthIndex(indexes, middle) ?? Infinity) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
};

export const firstIndexAtLeast = (indexes: SortedIndexes, bound: number): number | undefined =>
  nthIndex(indexes, countBelow(indexes, bound));

export const indexesBelow = (indexes: SortedIndexes, bound: number): SortedIndexes => ({
  older: indexes.older.concat(indexes.latest).slice(0, countBelow(indexes, bound)),
  latest: [],
});
