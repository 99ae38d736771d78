/** The only randomness in an element: it seeds the generator that gives each deal its seed. */
export const entropy = (): string => crypto.getRandomValues(new Uint32Array(4)).join();
