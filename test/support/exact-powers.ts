/** Powers of a number `x` that the Vite plugin lets pass, each with its value written another way. */
export const EXACT_POWERS = {
  "x ** 2": "x * x",
  "(x + 1) ** (2)": "(x + 1) * (x + 1)",
  "x ** 1": "x",
  "x ** 0": "1",
  "2 ** 32": "4294967296",
  "2 ** 1022": "4.49423283715579e307",
  "2 ** -52": "Number.EPSILON",
  "2 ** -1022": "2.2250738585072014e-308",
  "10 ** 15": "1e15",
  "(-3) ** 33": "-5559060566555523",
  "Number(3n ** BigInt(5))": "243",
  "Number((BigInt(4) - 1n) ** [5n][0])": "243",
};
