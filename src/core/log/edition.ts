// The kit has rules of its own, which a replay depends on as much as it does on the game's. Each
// set of them is an edition, and a recording replays under the edition that it was played under.
//
//   1. A game uses the engine's own Math, takes events after its end, and is not held to its schemas.
//   2. Math is the same on every engine, an ending is final, and a schema must give back what it gave.
//
// `defineGame` makes only the latest. To all other code, an earlier one is just another `Game`.

import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode, object, wholeNumber } from "../game/codec.js";
import { withDefaultMembers, wrapRules } from "../game/complete.js";
import { wrapWithEngineMath } from "../game/exact-math.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { refuse, type Result } from "../game/problem.js";
import type { Decoder } from "../game/schema.js";

export type Edition = 1 | 2;

export const FIRST_EDITION = 1;
export const LATEST_EDITION = 2;

/** The first edition took whatever JSON made of a schema's result. */
const unchecked =
  <A>(validate: Decoder<A>): Decoder<A> =>
  (value, place) =>
    map(jsonCopy<A>)(validate(value, place));

/** Logs are compared only if their rules are the same object, so each game's are built once. */
const firstEditions = new WeakMap<object, Game>();

/** It had no searches, so it keeps those of today's game. */
function firstEditionOf<G extends GameTypes>(game: Game<G>): Game<G>;
function firstEditionOf(game: Game): Game {
  const first = firstEditions.get(game) ?? {
    ...game,
    ...wrapRules(withDefaultMembers(game.definition, unchecked), wrapWithEngineMath),
    recordingFields: { edition: FIRST_EDITION },
  };
  firstEditions.set(game, first);
  return first;
}

const editionFieldCodec = object({}, { edition: wholeNumber(FIRST_EDITION) });
const checksFieldCodec = t.type({ checks: t.UnknownArray });

/**
 * The first edition did not name itself, but it put checks in every file. A recording that has
 * neither was made by hand.
 */
const editionByChecks = (json: unknown): Edition =>
  checksFieldCodec.is(json) && json.checks.length > 0 ? FIRST_EDITION : LATEST_EDITION;

export const decodeEdition = (json: unknown): Result<Edition> =>
  flatMap(decode(editionFieldCodec, "", json), ({ edition = editionByChecks(json) }) =>
    edition === FIRST_EDITION || edition === LATEST_EDITION
      ? right(edition)
      : refuse(
          "newer-version",
          `The recording has edition ${edition}, so it was written by a newer version; this one reads up to edition ${LATEST_EDITION}.`,
        ),
  );

/** The rules that a recording was played under. `game` is today's. */
export const decodeRules = <G extends GameTypes>(game: Game<G>, json: unknown): Result<Game<G>> =>
  pipe(
    decodeEdition(json),
    map((edition) =>
      edition === LATEST_EDITION || game.definition.sameInEveryEdition
        ? game
        : firstEditionOf(game),
    ),
  );

/** What a recording must say if `decodeRules` is to lead back to these rules. */
export const editionFieldOf = <G extends GameTypes>(game: Game<G>): object =>
  game.recordingFields ?? (game.definition.sameInEveryEdition ? {} : { edition: LATEST_EDITION });
