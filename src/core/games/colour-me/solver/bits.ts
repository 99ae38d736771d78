export const WORD_BITS = 32;

/** A word with its lowest `count` bits set, for a count from 1 to 32. */
export const lowBits = (count: number): number => (-1 >>> (WORD_BITS - count)) | 0;

export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** 1 if any bit is set and 0 if none is, without a branch. */
export const anyBit = (word: number): number => (word | (0 - word)) >>> 31;

export const countBits = (word: number): number => {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};

/** Mirrors the 32 × 32 bits that start at `words[start]` about their diagonal. */
export const transpose = (words: Int32Array, start: number): void => {
  for (let span = 16, mask = 0xffff; span > 0; span >>= 1, mask ^= mask << span) {
    for (let row = 0; row < WORD_BITS; row = (row + span + 1) & ~span) {
      const upperAt = (start + row) | 0;
      const lowerAt = (upperAt + span) | 0;
      const upper = words[upperAt]!;
      const lower = words[lowerAt]!;
      const swapped = ((upper >>> span) ^ lower) & mask;
      words[upperAt] = upper ^ (swapped << span);
      words[lowerAt] = lower ^ swapped;
    }
  }
};

/** The same array if it is long enough, or else a blank one: a long copy could not be sliced. */
export const withRoom = (array: Int32Array, length: number): Int32Array =>
  array.length >= length ? array : new Int32Array(Math.max(length, 2 * array.length));
