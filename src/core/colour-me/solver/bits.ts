export const WORD_BITS = 32;

export const wordsFor = (bits: number): number => (bits + 31) >> 5;

export const highestBit = (word: number): number => 31 - Math.clz32(word);

export const countBits = (word: number): number => {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};

/** Mirrors the 32 × 32 bits that start at `words[start]` about their diagonal. */
export const transpose = (words: Int32Array, start: number): void => {
  for (let span = 16, mask = 0xffff; span > 0; span >>= 1, mask ^= mask << span) {
    for (let row = 0; row < WORD_BITS; row = (row + span + 1) & ~span) {
      const upper = words[start + row]!;
      const lower = words[start + row + span]!;
      const swapped = ((upper >>> span) ^ lower) & mask;
      words[start + row] = upper ^ (swapped << span);
      words[start + row + span] = lower ^ swapped;
    }
  }
};

/** The same array if it is long enough; otherwise a blank one with room to spare. */
export const withRoom = (array: Int32Array, length: number): Int32Array =>
  array.length >= length ? array : new Int32Array(Math.max(length, 2 * array.length));
