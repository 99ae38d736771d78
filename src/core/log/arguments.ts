// The options that a server passes to `judge` and `verify`.

import { flatMap, mapLeft, right } from "fp-ts/Either";
import { alternatives, anObject, decode } from "../game/codec.js";
import { quoted, refuse, type Problem, type ProblemCode, type Result } from "../game/problem.js";

export const coded = (code: ProblemCode): (<A>(result: Result<A>) => Result<A>) =>
  mapLeft(({ message }: Problem) => ({ code, message }));

/** An object with only these options. A misspelt name would leave a default in force, without a word. */
export const decodeKnown = (
  owner: string,
  known: readonly string[],
  value: unknown,
): Result<Readonly<Record<string, unknown>>> =>
  flatMap(coded("invalid-option")(decode(anObject, "options", value)), (given) => {
    const stray = Object.keys(given).find((name) => !known.includes(name));
    if (stray === undefined) return right(given);
    const choice = known.length > 0 ? alternatives(known) : "none";
    return refuse("unknown-option", `${owner} has no option ${quoted(stray)}; it takes ${choice}.`);
  });
