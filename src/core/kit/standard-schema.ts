import { right } from "fp-ts/Either";
import { decode, pathOf } from "../game/codec.js";
import { refuse } from "../game/problem.js";
import type { Validate } from "../game/schema.js";

/** A replay cannot wait, so this is a fault in the game's definition. */
export class AsyncSchemaError extends TypeError {}

/** Enough for any library's reason, though not for all of a value that it quotes. */
const MAX_REASON = 200;

export const withAnyLibrary: Validate = (schema, place, value, name) => {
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
