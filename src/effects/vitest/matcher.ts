import { isRight } from "fp-ts/Either";
import type { MatcherState } from "vitest";
import type { DefinedGame } from "../../core/define-game.js";
import { GAME } from "../../core/game/definition.js";
import type { GameTypes } from "../../core/game/game.js";
import { grouped } from "../../core/game/problem.js";
import { formatFile } from "../../core/log/format.js";
import type { Recording } from "../../core/log/recording.js";
import { checkGame } from "../../core/testing/check-game.js";
import type { CheckOptions } from "../../core/testing/options.js";
import { folderFor, isShortened, readRecordings, writeRecording } from "./folder.js";

const LAST_LINES = 10;

/** The setup and the last events. The file has the rest. */
const shortTrace = (game: DefinedGame<GameTypes>, recording: Recording<GameTypes>): string => {
  const [setup = "", ...events] = game.trace(recording).trimEnd().split("\n");
  const skipped = events.length - LAST_LINES;
  const shown =
    skipped > 1 ? [`… ${grouped(skipped)} more lines`, ...events.slice(skipped)] : events;
  return [setup, ...shown].map((line) => `  ${line}`).join("\n");
};

const isGame = (value: unknown): value is DefinedGame<GameTypes> => GAME in Object(value);

export function toPassCheckGame(
  this: MatcherState,
  game: unknown,
  options: CheckOptions<GameTypes> = {},
): { pass: boolean; message: () => string } {
  if (!isGame(game)) throw new TypeError("toPassCheckGame needs what defineGame returns.");
  const folder = folderFor(this.testPath ?? "test", game.name, options.options);
  const recordings = { ...readRecordings(folder), ...options.recordings };
  const result = checkGame(game, { ...options, recordings });
  if (isRight(result))
    return { pass: true, message: () => `checkGame found no fault in ${game.name}.` };

  const { law, message, recording, source } = result.left;
  // Otherwise `.not` would take a mistake in the test for a fault in the game.
  if (!law) throw new Error(message);
  if (!recording || this.isNot) return { pass: false, message: () => message };

  // The file has no checks, so that it still opens once the rules have been put right.
  const isOnFile = source !== undefined && isShortened(source);
  const path = isOnFile ? source : writeRecording(folder, formatFile(recording));
  const origin = source === undefined || isOnFile ? "" : `, cut down from ${source},`;
  const advice = `The recording${origin} is in ${path}\nThis test replays it first from now on. Import it in the debugger to step through it.`;
  return {
    pass: false,
    message: () => [message, shortTrace(game, recording), advice].join("\n\n"),
  };
}
