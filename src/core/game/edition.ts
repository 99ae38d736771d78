// The kit has rules of its own, which a replay depends on as much as it does on the game's. Each
// set of them is an edition, and a recording replays under the edition that it was played under.
//
//   1. A game uses the engine's own Math, takes events after its end, and is not held to its schemas.
//   2. Math is the same on every engine, an ending is final, and a schema must give back what it gave.

import { flatMap, right } from "fp-ts/Either";
import { decode, object, wholeNumber } from "./codec.js";
import type { Edition, Game, GameTypes } from "./game.js";
import { refuse, type Result } from "./problem.js";

export const FIRST_EDITION = 1;
export const LATEST_EDITION = 2;

/** As much of a recording as says which edition it belongs to. */
interface Marked {
  readonly edition?: Edition;
  readonly checks?: readonly unknown[];
}

/**
 * The first edition wrote no mark, but it put checks in every file. A recording that has neither
 * was made by hand.
 */
const editionOf = ({ edition, checks }: Marked): Edition =>
  edition ?? (checks?.length ? FIRST_EDITION : LATEST_EDITION);

/** The variant of a game that replays this recording. `game` may itself be any variant. */
export const rulesFor = <G extends GameTypes>(game: Game<G>, recording: Marked): Game<G> => {
  const edition = editionOf(recording);
  return edition === game.edition ? game : game.inEdition(edition);
};

/** The `edition` field of a recording that this variant of a game has played. */
export const markOf = <G extends GameTypes>({ edition }: Game<G>): Pick<Marked, "edition"> =>
  edition === undefined ? {} : { edition };

const marked = object({}, { edition: wholeNumber(FIRST_EDITION) });

/** The edition that a recording names, if it names one. */
export const decodeMark = (json: unknown): Result<Edition | undefined> =>
  flatMap(decode(marked, "", json), ({ edition }) =>
    edition === undefined || edition === FIRST_EDITION || edition === LATEST_EDITION
      ? right(edition)
      : refuse(
          "newer-version",
          `The recording has edition ${edition}, so it was written by a newer version; this one reads up to edition ${LATEST_EDITION}.`,
        ),
  );
