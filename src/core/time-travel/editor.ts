// The steps of an edit: the user drafts it, it is validated, the later events are replayed, and the game
// is sent the result as a new branch.

import { flatMap, isLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { eventAt, type Timeline } from "../log/timeline.js";
import { runToCompletion } from "../game/work.js";
import { hasSameEvents } from "../log/tree-edits.js";
import { clockCommandAction } from "../session/actions.js";
import {
  applyEditToLog,
  cursorAfterEdit,
  editableBranchOf,
  parseDraft,
  checkEventLimit,
  insertsNoOpEvent,
  editEndInOldLog,
} from "./edits.js";
import type { EventDraft, LogEdit } from "./edits.js";
import { EVENTS_PER_REPLAY_SLICE } from "./log.js";
import {
  adoptLogCommand,
  withProblem,
  focusCommand,
  withNotice,
  sendToGame,
  type Msg,
  type InspectionStep,
  type InspectionState,
} from "./model.js";
import { suggestedEventsFor } from "./offers.js";
import { firstUnplayableEvent } from "./revision.js";

export const isEditJobRunning = ({ job }: InspectionState): boolean => job?.type === "edit";

/**
 * Messages that are ignored during a long edit, since they would replace its job or change the log
 * that it is editing.
 */
const MSGS_BLOCKED_BY_EDIT: readonly Msg["type"][] = [
  "remove",
  "restore",
  "draft",
  "find",
  "compare",
  "switch",
  "backToOriginal",
  "playOn",
  "import",
];

export const conflictsWithEdit = (inspection: InspectionState, { type }: Msg): boolean =>
  isEditJobRunning(inspection) && MSGS_BLOCKED_BY_EDIT.includes(type);

export const beginEdit = (
  inspection: InspectionState,
  asked: LogEdit | undefined,
): InspectionStep => {
  if (!asked) return [inspection, []];
  const { timeline } = inspection.tree;
  const edit = {
    ...asked,
    isOfBrokenLog: firstUnplayableEvent(inspection.tree, timeline) !== undefined,
  };
  const checked = checkEventLimit(timeline, edit);
  if (isLeft(checked)) return [withProblem(inspection, "events", checked.left), []];
  const editing = { ...inspection, draft: undefined, isPlaying: false };
  // If few events follow the edit, they are replayed synchronously, so that the next key already
  // acts on the result.
  return timeline.length - edit.index <= EVENTS_PER_REPLAY_SLICE
    ? finishEdit(
        editing,
        edit,
        runToCompletion(applyEditToLog(timeline, edit)),
        editEndInOldLog(edit),
      )
    : [
        { ...editing, job: { type: "edit", timeline, edit } },
        [sendToGame({ type: "seek", index: editEndInOldLog(edit) })],
      ];
};

/**
 * Opens the editor with the selected event as its text or, in an empty log, with the first event on
 * offer.
 */
export const openEventEditor = (
  inspection: InspectionState,
  cause: EventDraft["cause"],
): InspectionStep => {
  const { timeline, cursor } = inspection.tree;
  const index = cause === "edit" ? cursor - 1 : cursor;
  if (index < 0) return [inspection, []];
  const [beside, offers] = [
    eventAt(timeline, Math.max(0, cursor - 1)),
    suggestedEventsFor(inspection),
  ];
  const text = beside ? JSON.stringify(beside) : (offers[0]?.text ?? '{"type":""}');
  return [
    { ...inspection, draft: { cause, index, text, offers }, isPlaying: false },
    // The clock is stopped, since a tick would make the draft out of date.
    [sendToGame(clockCommandAction("hold")), focusCommand("draft")],
  ];
};

export const applyDraft = (inspection: InspectionState): InspectionStep => {
  const { draft, tree } = inspection;
  if (!draft) return [inspection, []];
  const edit = pipe(
    parseDraft(editableBranchOf(tree), draft),
    flatMap((each) => checkEventLimit(tree.timeline, each)),
  );
  if (isLeft(edit)) return [{ ...inspection, draft: { ...draft, problem: edit.left } }, []];
  const [editing, commands] = beginEdit(inspection, edit.right);
  return [editing, [...commands, focusCommand("list")]];
};

/** `from` is the cursor in the log as it was, which may have moved during a long edit. */
export const finishEdit = (
  inspection: InspectionState,
  edit: LogEdit,
  timeline: Timeline,
  from: number,
): InspectionStep => {
  const { cause, index, skipped } = edit;
  const { limit } = timeline.size;
  if (limit) {
    const problem = {
      code: "too-large",
      message: `The edit would take the log past the limit of ${limit}.`,
    } as const;
    return [withProblem({ ...inspection, job: undefined }, "events", problem), []];
  }
  if (hasSameEvents(timeline, inspection.tree.timeline))
    return [withNotice({ ...inspection, job: undefined }, "editUnchanged"), []];
  const cursor = cursorAfterEdit(edit, from);
  return [
    withNotice(
      { ...inspection, job: undefined },
      insertsNoOpEvent(timeline, edit) ? "editedIdle" : "edited",
      cursor,
      timeline,
    ),
    [adoptLogCommand(timeline, { cause, at: index, skipped }, cursor)],
  ];
};
