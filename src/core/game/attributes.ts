import * as t from "io-ts";
import { flag, oneOf, text, type Codec } from "./codec.js";

/** An element's attributes and properties, by property name, before they are decoded. */
export type Attributes = Readonly<Record<string, unknown>>;

/**
 * An option or a setting, spelled once. As a codec it gives the type, the range and the refusal,
 * and it decodes a missing value to `fallback`. An element makes an attribute of it.
 */
export class Attribute<A> extends t.Type<A, unknown, unknown> {
  constructor(
    codec: Codec<A>,
    /** Evens out how HTML and frameworks spell a value, so that "10" means what 10 does. */
    readonly read: (given: unknown) => unknown,
    readonly fallback: A,
  ) {
    const validate: t.Validate<unknown, A> = (value, context) =>
      value === undefined ? t.success(fallback) : codec.validate(value, context);
    super(codec.name, codec.is, validate, t.identity);
  }
}

export type AttributeCodecs = Readonly<
  Record<string, t.Mixed & Pick<Attribute<unknown>, "read" | "fallback">>
>;

/** What a table of attributes decodes to. */
export type Decoded<Codecs extends AttributeCodecs> = {
  -readonly [Name in keyof Codecs]: t.TypeOf<Codecs[Name]>;
};

export const unlessBlank = (given: unknown): unknown =>
  given === null || given === "" ? undefined : given;

/** Without a fallback, an attribute may stay undefined. */
interface MakeAttribute {
  <A>(codec: Codec<A>): Attribute<A | undefined>;
  <A>(codec: Codec<A>, fallback: A): Attribute<A>;
}

const spelled =
  (read: (given: unknown) => unknown): MakeAttribute =>
  <A>(codec: Codec<A | undefined>, fallback?: A) =>
    new Attribute(codec, read, fallback);

export const plainAttribute = spelled(unlessBlank);

/** For where the empty string means something. */
export const listAttribute = spelled((given) => given ?? undefined);

export const keywordAttribute = spelled((given) =>
  unlessBlank(typeof given === "string" ? given.trim().toLowerCase() : given),
);

/** One of these words, and by default the first. */
export const choiceAttribute = <const Word extends string>(
  ...words: readonly [Word, ...Word[]]
): Attribute<Word> => keywordAttribute(oneOf(words), words[0]);

export const textAttribute: Attribute<string | undefined> = spelled((given) =>
  typeof given === "number" ? String(given) : unlessBlank(given),
)(text);

/** Off is the same as absent; the empty string is how a bare attribute arrives as a property. */
export const flagAttribute: Attribute<boolean> = spelled(
  (given) => given === "" || (given === false || given === null ? undefined : given),
)(flag, false);

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
