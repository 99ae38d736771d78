import { flatMap } from "fp-ts/Either";
import { game as colourMe, type ColourMe } from "./colour-me/game.js";
import type { Result } from "./game/problem.js";
import { flatMapWork, type Work } from "./game/work.js";
import { parsePosition, parsingText } from "./log/file.js";
import { decodeFormat, decodeGameName, decodingRecording } from "./log/recording.js";
import type { Recording } from "./log/recording.js";
import { game as snakePit, type SnakePit } from "./snake-pit/game.js";

type Parsing = Work<Result<Recording<ColourMe> | Recording<SnakePit>>>;

export const NAMES = [colourMe.name, snakePit.name];

/** Reads a file of whichever game it names. */
export const parsingRecording = (text: string, strict = false): Parsing =>
  parsingText(
    text,
    (json): Parsing =>
      flatMapWork(
        flatMap(decodeFormat(json), () => decodeGameName(NAMES, json)),
        (name): Parsing =>
          name === "colour-me"
            ? decodingRecording(colourMe, json)
            : decodingRecording(snakePit, json),
      ),
    (other) => parsePosition(colourMe, other, strict),
  );
