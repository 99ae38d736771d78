import { flatMap } from "fp-ts/Either";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { parsingText } from "./file.js";
import {
  decodeFormat,
  decodeGameOf,
  decodeRecordingInSlices,
  type Recording,
} from "./recording.js";

/** Reads a recording of whichever of these games it names. `fromOther` reads any other text. */
export const parsingAnyFile = (
  games: readonly Game<GameTypes>[],
  text: string,
  fromOther: (text: string) => Result<Recording<GameTypes>>,
): Work<Result<Recording<GameTypes>>> =>
  parsingText(
    text,
    (json) =>
      ifRightThenWork(
        flatMap(decodeFormat(json), () => decodeGameOf(games, json)),
        (game) => decodeRecordingInSlices(game, json),
      ),
    fromOther,
  );
