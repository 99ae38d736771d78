// The kit's codecs and generator. Plain JavaScript has no compiler to catch a wrong argument, which
// would otherwise show much later, or never.

import * as C from "./codec.js";
import { assertValid } from "./problem.js";
import * as R from "./random.js";

const assertIs = (codec: Pick<C.Codec<unknown>, "decode">, name: string, value: unknown): void =>
  void assertValid(C.decode(codec, name, value));

const aCodec = C.accepting(
  "one of the kit's codecs, or another of io-ts's",
  (value): value is unknown =>
    value instanceof Object && "pipe" in value && "is" in value && !("~standard" in value),
);

const assertFields = (prefix: string, fields: object = {}): void => {
  for (const [name, codec] of Object.entries(fields)) assertIs(aCodec, prefix + name, codec);
};

const guarded = <F extends (...args: never[]) => unknown>(
  unguarded: F,
  check: (...args: Parameters<F>) => void,
): F =>
  new Proxy(unguarded, {
    apply: (target, _, args: Parameters<F>): unknown => (check(...args), target(...args)),
  });

/**
 * Makes a codec for an object with the `required` fields and any of the `optional` ones. It gives
 * a copy, and drops any other fields.
 * @function
 * @example
 * const setup = object({ goal: wholeNumber(1, 1000) }, { wrap: flag });
 */
export const object: typeof C.object = guarded(C.object, (required, optional) =>
  assertFields("", { ...required, ...optional }),
);

/**
 * Makes a codec for an object whose `type` is one of the given names, and which has the fields
 * listed under that name.
 * @function
 * @example
 * const event = variants({ move: { to: text }, pass: {} });
 */
export const variants: typeof C.variants = guarded(C.variants, (kinds) => {
  for (const [type, fields] of Object.entries(kinds)) assertFields(`${type}.`, fields);
});

/**
 * Makes a codec for an array of `min` to `max` items. It checks the length first, so it refuses
 * an oversized array without reading it.
 * @function
 * @example
 * const hand = list(wholeNumber(0, 51), 0, 13);
 */
export const list: typeof C.list = guarded(C.list, (item, _, max) => {
  assertIs(aCodec, "A list's item", item);
  assertIs(C.wholeNumber(0), "A list's greatest length", max);
});

/**
 * Makes a random generator from a seed, for chance in mid-game. Keep the generator in the state,
 * so that undo takes a draw back too.
 * @function
 * @example
 * init: ({ seed }) => ({ status: "playing", random: seeded(seed) })
 */
export const seeded: typeof R.seeded = guarded(R.seeded, (seed) =>
  assertIs(C.text, "The seed", seed),
);

const aGenerator = C.accepting("what seeded(seed) returns", Array.isArray);
const aBound = C.wholeNumber(1);

/**
 * Draws a whole number from 0 to `bound` − 1, and gives it with the next generator. It is pure:
 * the old generator stays as it was.
 * @function
 * @example
 * const [face, random] = draw(state.random, 6);
 */
export const draw: typeof R.draw = guarded(R.draw, (random, bound) => {
  assertIs(aGenerator, "The generator", random);
  assertIs(aBound, "The bound of a draw", bound);
});
