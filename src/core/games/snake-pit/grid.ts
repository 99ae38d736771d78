import type { Place } from "./field.js";

// A persistent array of 3-bit values. A write copies one chunk and the list of chunks, so it costs
// the same for a snake of any length, and the checkpoints of a long game share most of their memory.

interface Chunk {
  readonly words: readonly number[];
  /** Lets `nthEmpty` pass over whole chunks. */
  readonly empties: number;
}

export type Grid = readonly Chunk[];

export const EMPTY = 0;

const BITS = 3;
const MASK = 0b111;
/** 24 bits: engines store a word this small without boxing it. */
const PER_WORD = 8;
/** Keeps both a chunk and the classic field's list of chunks to about 20 entries. */
const PER_CHUNK = 128;

const chunkIndex = (place: Place): number => (place / PER_CHUNK) | 0;
const wordIndex = (place: Place): number => ((place % PER_CHUNK) / PER_WORD) | 0;
const shiftOf = (place: Place): number => (place % PER_WORD) * BITS;

const chunkOf = (values: readonly number[]): Chunk => {
  const words = Array.from({ length: PER_CHUNK / PER_WORD }, () => 0);
  values.forEach((value, place) => {
    words[wordIndex(place)] = (words[wordIndex(place)] ?? 0) | (value << shiftOf(place));
  });
  return { words, empties: values.filter((value) => value === EMPTY).length };
};

export const gridOf = (values: readonly number[]): Grid =>
  Array.from({ length: Math.ceil(values.length / PER_CHUNK) }, (_, index) =>
    chunkOf(values.slice(index * PER_CHUNK, (index + 1) * PER_CHUNK)),
  );

/** Most of a field is bare, so without this each checkpoint would keep its own copies of nothing. */
const BARE = chunkOf(Array.from({ length: PER_CHUNK }, () => EMPTY));

export const read = (grid: Grid, place: Place): number =>
  ((grid[chunkIndex(place)]?.words[wordIndex(place)] ?? 0) >> shiftOf(place)) & MASK;

export const write = (grid: Grid, place: Place, value: number): Grid => {
  const chunk = grid[chunkIndex(place)];
  if (chunk === undefined) return grid;
  const old = read(grid, place);
  const words = chunk.words.slice();
  words[wordIndex(place)] = (words[wordIndex(place)] ?? 0) ^ ((old ^ value) << shiftOf(place));
  const empties = chunk.empties + (value === EMPTY ? 1 : 0) - (old === EMPTY ? 1 : 0);
  const chunks = grid.slice();
  chunks[chunkIndex(place)] = empties === PER_CHUNK ? BARE : { words, empties };
  return chunks;
};

export const countEmpty = (grid: Grid): number =>
  grid.reduce((count, { empties }) => count + empties, 0);

/** The empty place that has `n` empty places before it; `n` is below `countEmpty`. */
export const nthEmpty = (grid: Grid, n: number): Place => {
  let place = 0;
  let toPass = n;
  for (const { empties } of grid) {
    if (toPass < empties) break;
    toPass -= empties;
    place += PER_CHUNK;
  }
  for (; ; place++) if (read(grid, place) === EMPTY && toPass-- === 0) return place;
};
