import { flatMap, right } from "fp-ts/Either";
import { accepting, decode, object } from "../game/codec.js";
import { quoted, refuse, type Result } from "../game/problem.js";

export const version = accepting(
  "a number or text",
  (value): value is number | string => typeof value === "string" || Number.isFinite(value),
);

const withVersion = object({}, { version });

/** A recording without a version has version 1. A game without one takes any. */
export const versionCheck =
  (name: string, ours: number | string | undefined) =>
  (json: unknown): Result<unknown> =>
    ours === undefined
      ? right(json)
      : flatMap(decode(withVersion, "", json), ({ version: made = 1 }) =>
          String(made) === String(ours)
            ? right(json)
            : refuse(
                "wrong-version",
                `The recording was made under version ${quoted(String(made))} of ${name}'s rules, and this is version ${quoted(String(ours))}.`,
              ),
        );
