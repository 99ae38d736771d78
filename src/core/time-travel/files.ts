// Files that the debugger puts on the board: its own imports, and those that the game refused.

import { isRight } from "fp-ts/Either";
import type { Game } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { parseFileInSlices } from "../log/file.js";
import { openRecordingText, type DivergedRecording } from "../log/tree-file.js";
import type { Tree } from "../log/tree.js";
import { withProblem, sendToGame } from "./model.js";
import type { ChosenFile, Cmd, ImportResultMsg, InspectionStep, InspectionState } from "./model.js";
import { noticeOf } from "./notice.js";

/** The game is sent a tree that has been replayed already, so it does not test the checks again. */
export const openTreeCommand = (tree: Tree, isChosen: boolean): Cmd =>
  sendToGame({
    type: "open",
    arrival: { tree, cause: "open", isChosen, notice: isChosen ? "opened" : undefined },
  });

/** If even the check before the first event fails, no part of the file can be trusted. */
export const passesSetupCheck = ({ to }: DivergedRecording): boolean => to > 0;

/**
 * Whether any check passes before the first that fails. `from` is 0 both when the check at the setup
 * passes and when there is no earlier check at all, so in that case the file is read again to tell which.
 */
function* passesCheckBeforeDrift(
  game: Game,
  { from, to }: DivergedRecording,
  text: Result<string>,
): Work<boolean> {
  if (from > 0) return true;
  const recording = yield* ifRightThenWork(text, (file) => parseFileInSlices(game, file));
  return isRight(recording) && (recording.right.checks ?? []).some(({ at }) => at < to);
}

/**
 * A file that the game would refuse is opened all the same if an earlier check passes, or if the
 * rules threw.
 */
export function* importFile(game: Game, { text, treeId }: ChosenFile): Work<ImportResultMsg> {
  const type = "imported";
  const opened = yield* openRecordingText(treeId, game, text);
  if (isRight(opened)) return { type, tree: opened.right };
  const { drifted, ...problem } = opened.left;
  return drifted &&
    (problem.code === "fault" || (yield* passesCheckBeforeDrift(game, drifted, text)))
    ? { type, tree: drifted.tree, drifted }
    : { type, problem };
}

export const finishImport = (
  inspection: InspectionState,
  { tree, drifted, problem }: ImportResultMsg,
): InspectionStep => {
  const done = { ...inspection, importing: undefined };
  if (!tree) return [problem ? withProblem(done, "files", problem) : done, []];
  const notice = noticeOf(drifted ? "importedDrifted" : "imported", tree);
  return [{ ...done, notice }, [openTreeCommand(tree, true)]];
};
