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
