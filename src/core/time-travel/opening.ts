import { isRight } from "fp-ts/Either";
import { toUndefined } from "fp-ts/Option";
import type { Result } from "../game/problem.js";
import { flatMapWork, type Work } from "../game/work.js";
import { parsingFile } from "../log/file.js";
import { answeringWithText } from "../session/answers.js";
import type { Playthrough, Timeline } from "./log.js";
import { withProblem, toGame } from "./model.js";
import type { Cmd, Drift, Imported, Next, Inspection } from "./model.js";
import { noticeOf } from "./notice.js";

// Files that the debugger puts on the board: its own imports, and those that the game refused.

/** The game is handed a finished playthrough, so it has nothing to refuse or to report. */
export const openFile = (playthrough: Playthrough): Cmd =>
  toGame({ type: "imported", playthrough });

/** A setup that fails its own check is another game, of which the file tells nothing. */
export const passesSetupCheck = ({ to }: Drift): boolean => to > 0;

/** A drift from 0 does not tell a check there that holds from no check there. */
function* passingSomeCheck({ from, to, playthrough }: Drift, text: Result<string>): Work<boolean> {
  if (from > 0) return true;
  const { game } = playthrough.timeline;
  const recording = yield* flatMapWork(text, (file) => parsingFile(game, file));
  return isRight(recording) && (recording.right.checks ?? []).some(({ at }) => at < to);
}

/** A file opens in spite of a drift, if some check shows that it is of this game, or if the rules threw. */
export function* importing({ game }: Timeline, text: Result<string>): Work<Imported> {
  const type = "imported";
  const answer = yield* answeringWithText(game, text);
  if (isRight(answer)) return { type, playthrough: toUndefined(answer.right) };
  const { drifted, ...problem } = answer.left;
  return drifted && (problem.code === "fault" || (yield* passingSomeCheck(drifted, text)))
    ? { type, playthrough: drifted.playthrough, drifted }
    : { type, problem };
}

export const finishImport = (
  inspection: Inspection,
  { playthrough, drifted, problem }: Imported,
): Next => {
  const done = { ...inspection, importing: undefined };
  if (!playthrough) return [problem ? withProblem(done, "files", problem) : done, []];
  const notice = noticeOf(drifted ? "importedDrifted" : "imported", playthrough);
  return [{ ...done, notice }, [openFile(playthrough)]];
};
