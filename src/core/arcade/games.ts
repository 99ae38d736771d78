import { GAME } from "../game/definition.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { colourMe, snakePit, type Recording } from "../index.js";
import { parsingAnyFile } from "../log/any-file.js";
import { parseBoard } from "../log/file.js";
import type { Recording as RecordingOf } from "../log/recording.js";

const GAMES: Readonly<Record<Recording["game"], Game<GameTypes>>> = {
  "colour-me": colourMe[GAME],
  "snake-pit": snakePit[GAME],
};

export const gameOf = ({ game }: Pick<Recording, "game">): Game<GameTypes> => GAMES[game];

/** Reads a file of either of the page's games, in slices. */
export function parsingRecording(text: string): Work<Result<Recording>>;
export function parsingRecording(text: string): Work<Result<RecordingOf<GameTypes>>> {
  return parsingAnyFile(Object.values(GAMES), text, (other) =>
    parseBoard(GAMES["colour-me"], other),
  );
}
