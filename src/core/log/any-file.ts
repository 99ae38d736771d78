import { flatMap } from "fp-ts/Either";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { parseJsonOrOtherText } from "./file.js";
import {
  checkFormatVersion,
  findGameOfRecording,
  decodeRecordingInSlices,
  type Recording,
} from "./recording.js";

/** Reads a recording of whichever of these games it names. `fromOther` reads any other text. */
export const parseFileOfAnyGame = (
  games: readonly Game<GameTypes>[],
  text: string,
  fromOther: (text: string) => Result<Recording<GameTypes>>,
): Work<Result<Recording<GameTypes>>> =>
  parseJsonOrOtherText(
    text,
    (json) =>
      ifRightThenWork(
        flatMap(checkFormatVersion(json), () => findGameOfRecording(games, json)),
        (game) => decodeRecordingInSlices(game, json),
      ),
    fromOther,
  );
