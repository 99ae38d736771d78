/** Seeds the generator that gives each deal its seed. */
export const entropy = (): string => crypto.getRandomValues(new Uint32Array(4)).join();

/** A short name that no other tab will come up with. */
export const freshName = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
