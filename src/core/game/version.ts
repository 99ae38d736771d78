import { flatMap, right } from "fp-ts/Either";
import { accepting, decode, object } from "./codec.js";
import type { Game, GameTypes } from "./game.js";
import { quoted, refuse, type Result } from "./problem.js";

export const version = accepting(
  "a number or text",
  (value): value is number | string => typeof value === "string" || Number.isFinite(value),
);

export const FIRST_VERSION = 1;

/** A recording that was made under other rules, whose setup and events today's schemas may not take. */
export interface OldRecording {
  readonly setup: Readonly<Record<string, unknown>>;
  readonly events: readonly { readonly type: string; readonly [field: string]: unknown }[];
  readonly [field: string]: unknown;
}

const withVersion = object({}, { version });

/** A recording without a version has version 1. A game without one takes any. */
export const checkVersion = <G extends GameTypes>(game: Game<G>, json: unknown): Result<unknown> =>
  game.version === undefined
    ? right(json)
    : flatMap(decode(withVersion, "", json), ({ version: made = FIRST_VERSION }) =>
        String(made) === String(game.version)
          ? right(json)
          : refuse(
              "wrong-version",
              `The recording was made under version ${quoted(String(made))} of ${game.name}'s rules, and this is version ${quoted(String(game.version))}.`,
            ),
      );
