// Running an author's schema, from whichever library it comes.

import type { StandardSchemaV1 } from "@standard-schema/spec";
import { right } from "fp-ts/Either";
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

const notValid = (place: string, why: string): Result<never> => {
  const reason = why.slice(0, MAX_REASON).replace(/\s+/g, " ").replace(/\.$/, "");
  return refuse("invalid", `${place} is not valid (${reason}).`);
};

/**
 * Zod answers with a promise when a check throws, just as it does when a check is asynchronous.
 * Its `safeParse` tells the two apart, by throwing either the check's error or one of its own.
 */
const rethrowFromCheck = (schema: object, value: unknown): void => {
  const safeParse: unknown = Reflect.get(schema, "safeParse");
  try {
    if (typeof safeParse === "function") Reflect.apply(safeParse, schema, [value]);
  } catch (error) {
    if (!/synchronous parse/i.test(String(error))) throw error;
  }
};

const ask = <A>(schema: Schema<A>, name: string, place: string, value: unknown): Result<A> => {
  // Zod has a `decode` too, so the standard's mark is looked for first.
  if (!("~standard" in schema)) return decode(schema, place, value);
  const result = schema["~standard"].validate(value);
  if ("then" in result) {
    // Nothing waits for this promise, and Node exits on a rejection that nothing handles.
    result.then(undefined, () => {});
    rethrowFromCheck(schema, value);
    throw new AsyncSchemaError(`${name} must be a synchronous schema, but it is asynchronous.`);
  }
  if (!result.issues) return right(result.value);
  const [{ path = [], message = "" } = {}] = result.issues;
  const keys = Array.from(path, (step) => String(typeof step === "object" ? step.key : step));
  return notValid(pathOf(place, keys), message);
};

/** `place` names the value in a refusal, as in `events[3]`. */
export type Decoder<A> = (value: unknown, place: string) => Result<A>;

/**
 * Asks the schema that a definition calls `name`. A check that throws has met a value that its
 * author did not expect, such as a row that is off the board, so that value is refused.
 */
export const validator =
  <A>(schema: Schema<A>, name: string): Decoder<A> =>
  (value, place) => {
    try {
      return ask(schema, name, place, value);
    } catch (error) {
      if (error instanceof AsyncSchemaError) throw error;
      return notValid(pathOf(place, []), `its schema threw ${String(error)}`);
    }
  };
