const OFFSET_BASIS = 0x811c9dc5;
const PRIME = 0x01000193;

/** FNV-1a, 32 bits, over UTF-16 code units: for ASCII text these are its bytes. */
export const fnv1a = (text: string): number => {
  let hash = OFFSET_BASIS;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), PRIME);
  }
  return hash >>> 0;
};

export const hexHash = (text: string): string => fnv1a(text).toString(16).padStart(8, "0");

/** Stirs one more 32-bit number into a hash. Another odd `prime` gives an unrelated hash. */
export const mixHash = (hash: number, word: number, prime = 0x85ebca6b): number => {
  const product = Math.imul(hash ^ word, prime);
  return product ^ (product >>> 15);
};
