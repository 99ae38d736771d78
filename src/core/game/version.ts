import { flatMap, isLeft, right } from "fp-ts/Either";
import { accepting, decode, object } from "./codec.js";
import type { Game, GameTypes } from "./game.js";
import { quoted, refuse, type Result } from "./problem.js";

export const version = accepting(
  "a number or text",
  (value): value is number | string => typeof value === "string" || Number.isFinite(value),
);

export const FIRST_VERSION = 1;

/**
 * What `migrate` is given: a recording that was made under other rules. Today's schemas have not
 * checked it.
 * @example
 * migrate: ({ setup, events }) => ({ setup: { ...setup, lives: 3 }, events })
 */
export interface OldRecording {
  /** The setup, as the file has it. */
  readonly setup: Readonly<Record<string, unknown>>;
  /** The events, as the file has them. An event with `times` stands for that many. */
  readonly events: readonly {
    readonly type: string;
    readonly times?: number;
    readonly [field: string]: unknown;
  }[];
  readonly [field: string]: unknown;
}

const withVersion = object({}, { version });

/** A recording without a version has version 1. */
export const decodeVersion = (json: unknown): Result<number | string> =>
  flatMap(decode(withVersion, "", json), ({ version: made = FIRST_VERSION }) => right(made));

/** A game without a version takes a recording of any. */
export const checkVersion = <G extends GameTypes>(game: Game<G>, json: unknown): Result<unknown> =>
  game.version === undefined
    ? right(json)
    : flatMap(decodeVersion(json), (made) =>
        String(made) === String(game.version)
          ? right(json)
          : refuse(
              "wrong-version",
              `The recording was made under version ${quoted(String(made))} of ${game.name}'s rules, and this is version ${quoted(String(game.version))}.`,
            ),
      );

/**
 * The version of a recording that the game's `migrate` should be asked about. Rules cannot know
 * what a later version means, so they are not asked about a higher number. A text that is not a whole number has no order.
 */
export const versionToMigrate = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): number | string | undefined => {
  const decoded = decodeVersion(json);
  if (!game.migrate || isLeft(decoded)) return undefined;
  const made = decoded.right;
  const isOrdered = [made, game.version].every(
    (each) => typeof each === "number" || /^\d+$/.test(String(each)),
  );
  const isLater = isOrdered && Number(made) > Number(game.version);
  return isLater || String(made) === String(game.version) ? undefined : made;
};
