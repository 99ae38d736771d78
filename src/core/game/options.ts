// A game's options. Their defaults name them, and say how an attribute's text is to be read.

import { flatMap, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { getOrElse, tryCatch } from "fp-ts/Option";
import * as t from "io-ts";
import { Attribute, attributeName, unlessBlank, type AttributeCodecs } from "./attributes.js";
import { accepting, anObject, decode, flag, text } from "./codec.js";
import { plain } from "./decoders.js";
import type { Result } from "./problem.js";
import { validator, type Schema } from "./schema.js";

const KINDS: Record<string, string> = { number: "a number", boolean: flag.name, string: text.name };

/** A text that is not JSON is passed on as it is, for a schema to accept or to quote. */
const readJson = (given: unknown): unknown => {
  if (typeof given !== "string" || given === "") return unlessBlank(given);
  if (/^\s*-?\d+\s*$/.test(given)) return Number(given);
  return getOrElse((): unknown => given)(tryCatch((): unknown => JSON.parse(given)));
};

/** Reads an attribute as the type of its default. With no default, it may be of any type. */
export const attributeFor = (name: string, fallback: unknown): Attribute<unknown> => {
  const read = (given: unknown): unknown => {
    if (typeof fallback === "string") return given ?? undefined;
    if (typeof fallback !== "boolean") return readJson(given);
    // HTML turns a switch on with a bare attribute, or with one that repeats its own name.
    return given === "" || given === attributeName(name) || (readJson(given) ?? fallback);
  };
  const isOfKind = (value: unknown): value is unknown =>
    fallback === undefined || (typeof value === typeof fallback && !Number.isNaN(value));
  return new Attribute(accepting(KINDS[typeof fallback] ?? "JSON", isOfKind), read, fallback);
};

export const attributesFor = (defaults: object = {}): AttributeCodecs =>
  Object.fromEntries(
    Object.entries<unknown>({ ...defaults }).map(([name, value]) => [
      name,
      attributeFor(name, value),
    ]),
  );

/** The game's own schema is asked first, since its refusal can give a range as well as a type. */
export const optionsDecoder = (
  attributes: AttributeCodecs,
  schema: Schema<object> = anObject,
): ((value: unknown) => Result<object>) => {
  const filledIn = (given: Record<string, unknown>): object => {
    const filled = { ...given };
    for (const [name, { fallback }] of Object.entries(attributes)) {
      if (filled[name] === undefined && fallback !== undefined) filled[name] = fallback;
    }
    return filled;
  };
  return (value) =>
    pipe(
      decode(anObject, "", value),
      flatMap((given) => plain(validator(schema, "options"))(filledIn(given), "")),
      tap(() => decode(t.type(attributes), "", value)),
    );
};
