import { flatMap, isLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { eventAt } from "../log/timeline.js";
import { finish } from "../game/work.js";
import { hasSameEvents } from "../history/branches.js";
import {
  applying,
  cursorAfterEdit,
  editable,
  parseDraft,
  withinLimit,
  changesNothing,
  cursorAtEdit,
} from "./edits.js";
import type { Draft, Edit } from "./edits.js";
import { REPLAY_SLICE, type Timeline } from "./log.js";
import {
  withProblem,
  focus,
  withNotice,
  toGame,
  type Msg,
  type Next,
  type Inspection,
} from "./model.js";
import { offersFor } from "./offers.js";
import { breakdownOn } from "./revision.js";

// An edit is drafted, checked, worked out, and then handed to the game as a new branch.

/** The clock is held meanwhile, since a tick would put the edit out of date. */
const HOLD = toGame({ type: "hold" });

export const isEditing = ({ job }: Inspection): boolean => job?.type === "edit";

/** These would take the place of an edit under way, or change the log beneath it. */
const OVERTAKING: readonly Msg["type"][] = [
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

export const wouldOvertakeEdit = (inspection: Inspection, { type }: Msg): boolean =>
  isEditing(inspection) && OVERTAKING.includes(type);

export const beginEdit = (inspection: Inspection, asked: Edit | undefined): Next => {
  if (!asked) return [inspection, []];
  const { timeline } = inspection.playthrough;
  const edit = {
    ...asked,
    isOfBrokenLog: breakdownOn(inspection.revision, timeline) !== undefined,
  };
  const checked = withinLimit(timeline, edit);
  if (isLeft(checked)) return [withProblem(inspection, "events", checked.left), []];
  const editing = { ...inspection, draft: undefined, isPlaying: false };
  // A short future is worked out on the spot, so that the next key already acts on the result.
  return timeline.length - edit.index <= REPLAY_SLICE
    ? finishEdit(editing, edit, finish(applying(timeline, edit)), cursorAtEdit(edit))
    : [
        { ...editing, job: { type: "edit", timeline, edit } },
        [toGame({ type: "seek", index: cursorAtEdit(edit) })],
      ];
};

/** An insertion starts from the event beside it or, in an empty log, from the first on offer. */
export const beginDraft = (inspection: Inspection, cause: Draft["cause"]): Next => {
  const { timeline, cursor } = inspection.playthrough;
  const index = cause === "edit" ? cursor - 1 : cursor;
  if (index < 0) return [inspection, []];
  const [beside, offers] = [eventAt(timeline, Math.max(0, cursor - 1)), offersFor(inspection)];
  const text = beside ? JSON.stringify(beside) : (offers[0]?.text ?? '{"type":""}');
  return [
    { ...inspection, draft: { cause, index, text, offers }, isPlaying: false },
    [HOLD, focus("draft")],
  ];
};

export const applyDraft = (inspection: Inspection): Next => {
  const { draft, playthrough } = inspection;
  if (!draft) return [inspection, []];
  const edit = pipe(
    parseDraft(editable(playthrough), draft),
    flatMap((each) => withinLimit(playthrough.timeline, each)),
  );
  if (isLeft(edit)) return [{ ...inspection, draft: { ...draft, problem: edit.left } }, []];
  const [editing, commands] = beginEdit(inspection, edit.right);
  return [editing, [...commands, focus("list")]];
};

/** `from` is the cursor in the log as it was, which may have moved during a long edit. */
export const finishEdit = (
  inspection: Inspection,
  edit: Edit,
  timeline: Timeline,
  from: number,
): Next => {
  const { cause, index, skipped } = edit;
  const { limit } = timeline.size;
  if (limit) {
    const problem = {
      code: "too-large",
      message: `The edit would take the log past the limit of ${limit}.`,
    } as const;
    return [withProblem({ ...inspection, job: undefined }, "events", problem), []];
  }
  if (hasSameEvents(timeline, inspection.playthrough.timeline))
    return [withNotice({ ...inspection, job: undefined }, "editUnchanged"), []];
  const cursor = cursorAfterEdit(edit, from);
  return [
    withNotice(
      { ...inspection, job: undefined },
      changesNothing(timeline, edit) ? "editedIdle" : "edited",
      cursor,
      timeline,
    ),
    [toGame({ type: "adopt", timeline, cursor, lineage: { cause, at: index, skipped } })],
  ];
};
