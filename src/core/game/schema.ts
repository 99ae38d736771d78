import type { StandardSchemaV1 } from "@standard-schema/spec";
import { map, right } from "fp-ts/Either";
import type * as t from "io-ts";
import { accepting, aFunction, decode, pathOf } from "./codec.js";
import { refuse, type Result } from "./problem.js";

/** An io-ts codec, or a Standard Schema such as Zod's, Valibot's or ArkType's. */
export type Schema<A> = StandardSchemaV1<unknown, A> | Pick<t.Decoder<unknown, A>, "decode">;

export const aSchema = accepting(
  "an io-ts codec or a Standard Schema",
  (value): value is Schema<unknown> =>
    "~standard" in Object(value) || aFunction.is(Reflect.get(Object(value), "decode")),
);

/** A replay cannot wait, so this is a fault in the game's definition. */
export class AsyncSchemaError extends TypeError {}

/** Enough for any library's reason, though not for all of a value that it quotes. */
const MAX_REASON = 200;

const validate = <A>(schema: Schema<A>, name: string, place: string, value: unknown): Result<A> => {
  // Zod has a `decode` too, so the standard's mark is looked for first.
  if (!("~standard" in schema)) return decode(schema, place, value);
  const result = schema["~standard"].validate(value);
  if (result instanceof Promise) {
    throw new AsyncSchemaError(`${name} must be a synchronous schema, but it is asynchronous.`);
  }
  if (!result.issues) return right(result.value);
  const [{ path = [], message = "" } = {}] = result.issues;
  const keys = Array.from(path, (step) => String(typeof step === "object" ? step.key : step));
  const reason = message.slice(0, MAX_REASON).replace(/\s+/g, " ").replace(/\.$/, "");
  return refuse("invalid", `${pathOf(place, keys)} is not valid (${reason}).`);
};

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
  <A>(schema: Schema<A>, name: string) =>
  (value: unknown, place = name): Result<A> =>
    map(jsonCopy<A>)(validate(schema, name, place, value));
