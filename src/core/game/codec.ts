import { flatMap, mapLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { grouped, quoted, type Problem, type Result } from "./problem.js";

// Each codec here is named for what it accepts, so that `decode` can put the name in a sentence.

/**
 * An io-ts codec, which checks an unknown value and gives an `A`. The kit's codecs drop unknown
 * fields, and cannot hold the schemas of another library.
 * @example
 * const cell: Codec<number> = wholeNumber(0, 63);
 */
export type Codec<A> = t.Type<A, unknown, unknown>;

/**
 * Makes a codec for any value that passes a test. A refusal reads "… must be `name`, but it is
 * …". Give `copy` to return a copy of a value that its caller may go on to change; by default the
 * value itself is returned.
 * @example
 * const even = accepting("an even number", (value): value is number => typeof value === "number" && value % 2 === 0);
 */
export const accepting = <A>(
  name: string,
  is: (value: unknown) => value is A,
  copy: (value: A) => A = t.identity,
): t.Type<A> =>
  new t.Type<A>(
    name,
    is,
    (value, context) => (is(value) ? t.success(copy(value)) : t.failure(value, context)),
    t.identity,
  );

/**
 * Makes a codec for a whole number from `min` to `max`, inclusive. By default there is no upper
 * limit.
 * @example
 * const sides = wholeNumber(2, 6);
 */
export const wholeNumber = (min: number, max = Infinity): t.Type<number> =>
  accepting(
    max === Infinity
      ? `a whole number, ${min} or more`
      : `a whole number from ${min} to ${grouped(max)}`,
    (value): value is number =>
      typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max,
  );

/**
 * The codec for a string.
 * @example
 * const setup = object({ seed: text });
 */
export const text: t.Type<string> = accepting("text", t.string.is);

/**
 * The codec for `true` or `false`.
 * @example
 * const options = object({ wrap: flag });
 */
export const flag: t.Type<boolean> = accepting("true or false", t.boolean.is);

export const aFunction = accepting("a function", (value) => typeof value === "function");

export const alternatives = (words: readonly string[]): string =>
  words
    .map(quoted)
    .join(", ")
    .replace(/, (?!.*, )/, " or ");

/**
 * Makes a codec for one of the given strings.
 * @example
 * const direction = oneOf(["left", "right"]);
 */
export const oneOf = <const Word extends string>(words: readonly Word[]): t.Type<Word> =>
  accepting(alternatives(words), (value): value is Word => words.some((word) => word === value));

// guarded.ts has the doc comments of `list`, `object` and `variants`, since the kit exports its versions.

// The length is checked first, so that an oversized list is refused without being read.
export const list = <A>(item: Codec<A>, min: number, max: number): Codec<readonly A[]> => {
  const name = `a list of ${min} to ${grouped(max)} items`;
  const sized = (value: unknown): value is unknown =>
    Array.isArray(value) && value.length >= min && value.length <= max;
  return accepting(name, sized).pipe(t.readonlyArray(item), name);
};

const OBJECT = "an object";

/** Any object, with all of its fields. */
export const anObject = accepting(OBJECT, t.UnknownRecord.is);

/** The compiler shows this as its fields, such as `{ goal: number }`, and not as the codecs that it was made from. */
type Plain<A> = { [Name in keyof A]: A[Name] } & {};

type Fields<Props extends t.Props> = Plain<{
  readonly [Name in keyof Props]: t.TypeOf<Props[Name]>;
}>;

export function object<Required extends t.Props>(required: Required): Codec<Fields<Required>>;
export function object<Required extends t.Props, Optional extends t.Props>(
  required: Required,
  optional: Optional,
): Codec<Plain<Fields<Required> & Partial<Fields<Optional>>>>;
export function object(required: t.Props, optional: t.Props = {}): t.Mixed {
  const names = Object.keys({ ...required, ...optional });
  const known = accepting(OBJECT, t.UnknownRecord.is, (value) => {
    const copy: Record<string, unknown> = {};
    for (const name of names) if (value[name] !== undefined) copy[name] = value[name];
    return copy;
  });
  return known.pipe(t.type(required)).pipe(t.partial(optional), OBJECT);
}

export function variants<Kinds extends Record<string, t.Props>>(
  kinds: Kinds,
): Codec<
  { [Type in keyof Kinds]: Plain<{ readonly type: Type } & Fields<Kinds[Type]>> }[keyof Kinds]
>;
export function variants(kinds: Record<string, t.Props>): t.Mixed {
  const type = oneOf(Object.keys(kinds));
  const tagged = object({ type });
  const codecs = new Map(
    Object.entries(kinds).map(([name, rest]) => [name, object({ type, ...rest })]),
  );
  const validate: t.Validate<unknown, unknown> = (value, context) =>
    flatMap(tagged.validate(value, context), (tag) =>
      (codecs.get(tag.type) ?? tagged).validate(value, context),
    );
  return new t.Type(OBJECT, tagged.is, validate, t.identity);
}

/**
 * Makes a codec that runs `check` on what `codec` gives, for a rule that spans several fields.
 * `check` returns a {@link Result}: the value, which it may complete, or a refusal.
 * @example
 * const range = checked(object({ low: wholeNumber(0), high: wholeNumber(0) }), (value) =>
 *   value.low <= value.high ? { _tag: "Right", right: value } : refuse("invalid", "low is above high."),
 * );
 */
export const checked = <A, B>(codec: Codec<A>, check: (value: A) => Result<B>): Codec<B> => {
  const validate: t.Validate<unknown, B> = (value, context) =>
    flatMap(codec.validate(value, context), (decoded) =>
      mapLeft(({ message }: Problem) => [{ value, context, message }])(check(decoded)),
    );
  const is = (value: unknown): value is B => validate(value, [])._tag === "Right";
  return new t.Type<B, unknown, unknown>(codec.name, is, validate, t.identity);
};

export const pathOf = (root: string, keys: readonly string[]): string =>
  keys.reduce(
    (path, key) => (/^\d+$/.test(key) ? `${path}[${key}]` : path ? `${path}.${key}` : key),
    root,
  ) || "The value";

/** io-ts also numbers the members of a union or an intersection, which are no steps to a reader. */
const keysOf = (context: t.Context): readonly string[] =>
  context
    .filter(({ key, actual }, depth) => {
      const parent = context[depth - 1]?.actual;
      return /^\d*$/.test(key) ? Array.isArray(parent) && parent !== actual : true;
    })
    .map(({ key }) => key);

const describe = (value: unknown): string => {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) {
    const isBrief = value.length <= 3 && !value.some(Array.isArray);
    return isBrief ? `[${value.map(describe).join(", ")}]` : `a list of ${grouped(value.length)}`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? OBJECT : String(value);
};

const explain = (root: string, [error]: t.Errors): Problem => {
  if (error?.message) return { code: "invalid", message: error.message };
  const place = pathOf(root, keysOf(error?.context ?? []));
  const found = error?.value === undefined ? "missing" : describe(error.value);
  const expected = error?.context.at(-1)?.type.name;
  return { code: "invalid", message: `${place} must be ${expected}, but it is ${found}.` };
};

/**
 * Checks a value with a codec. A refusal has the code `invalid`, and one sentence that names the
 * wrong part. `root` is what that sentence calls the value.
 * @example
 * decode(object({ goal: wholeNumber(1, 99) }), "level", { goal: 0 }).left.message;
 * // "level.goal must be a whole number from 1 to 99, but it is 0."
 */
export const decode = <A>(
  codec: Pick<Codec<A>, "decode">,
  root: string,
  value: unknown,
): Result<A> =>
  pipe(
    codec.decode(value),
    mapLeft((errors) => explain(root, errors)),
  );
