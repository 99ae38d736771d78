import { flatMap, isRight, right } from "fp-ts/Either";
import { some, toUndefined } from "fp-ts/Option";
import type { Result } from "../game/problem.js";
import { parseFile } from "../log/file.js";
import { answerWithText } from "../program/answers.js";
import type { Playthrough } from "./log.js";
import { withProblem, toGame, type Cmd, type Drift, type Next, type Session } from "./model.js";
import { noticeOf, type NoticeKey } from "./notice.js";

// Files that the debugger puts on the board: its own imports, and those that the game refused.

/** The game is handed a finished playthrough, so it has nothing to refuse or to report. */
const openFile = (playthrough: Playthrough): Cmd =>
  toGame({
    type: "try",
    sources: [{ type: "file", text: right(""), answer: right(some(playthrough)) }],
  });

/** A setup that fails its own check is another game, of which the file tells nothing. */
export const passesSetupCheck = ({ to }: Drift): boolean => to > 0;

/** Over a game in progress it comes as a file does, so that the game can be brought back. */
export const openAnyway = ({ playthrough }: Drift, replacesPlay: boolean): Cmd =>
  replacesPlay
    ? openFile(playthrough)
    : toGame({
        type: "try",
        sources: [{ type: "recording", value: null, answer: right(some(playthrough)) }],
      });

/** A drift from 0 does not tell a check there that holds from no check there. */
const passesSomeCheck = ({ from, to, playthrough }: Drift, text: Result<string>): boolean => {
  if (from > 0) return true;
  const recording = flatMap(text, (file) => parseFile(playthrough.timeline.game, file));
  return isRight(recording) && (recording.right.checks ?? []).some(({ at }) => at < to);
};

/** `drifted` is the file's drift, if it opens in spite of one. */
export const importing = (
  session: Session,
  text: Result<string>,
): { readonly next: Next; readonly drifted?: Drift } => {
  const opened = (playthrough: Playthrough, key: NoticeKey): Next => [
    { ...session, notice: noticeOf(key, playthrough) },
    [openFile(playthrough)],
  ];
  const answer = answerWithText(session.playthrough.timeline.game, text);
  if (isRight(answer)) {
    const playthrough = toUndefined(answer.right);
    return { next: playthrough ? opened(playthrough, "imported") : [session, []] };
  }
  const { drifted, ...problem } = answer.left;
  return drifted && passesSomeCheck(drifted, text)
    ? { next: opened(drifted.playthrough, "importedDrifted"), drifted }
    : { next: [withProblem(session, "files", problem), []] };
};
