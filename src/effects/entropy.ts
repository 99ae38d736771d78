/** The only randomness in a game. Two words, so that no two players are likely to share a deal. */
export const drawSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
