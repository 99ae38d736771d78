import type { StandardSchemaV1 } from "@standard-schema/spec";
import { map } from "fp-ts/Either";
import type * as t from "io-ts";
import { decode } from "./codec.js";
import { refuse, type Result } from "./problem.js";

/** An io-ts codec, or a Standard Schema such as Zod's, Valibot's or ArkType's. */
export type Schema<A> = StandardSchemaV1<unknown, A> | Pick<t.Decoder<unknown, A>, "decode">;

/** `name` is the member of the definition that holds the schema. */
export type Validate = <A>(
  schema: Schema<A>,
  place: string,
  value: unknown,
  name: string,
) => Result<A>;

/** Our games need no more. The kit has the one that takes any library's schemas. */
export const withIoTs: Validate = (schema, place, value) =>
  "decode" in schema ? decode(schema, place, value) : refuse("fault", "A codec is needed.");

export function jsonCopy<A>(value: A): A;
export function jsonCopy(value: unknown): unknown {
  const copy: unknown = JSON.parse(JSON.stringify(value));
  return copy;
}

/**
 * Decodes with the schema that a definition calls `name`. The result is as a file would give it
 * back, and shares nothing with the caller's value, whatever the schema's library does.
 */
export const decoder =
  <A>(schema: Schema<A>, name: string, validate: Validate) =>
  (value: unknown, place = name): Result<A> =>
    map(jsonCopy<A>)(validate(schema, place, value, name));
