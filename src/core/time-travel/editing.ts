import { flatMap, isLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { eventAt } from "../log/timeline.js";
import { finish } from "../game/work.js";
import { withEdit } from "./branches.js";
import {
  applying,
  cursorAfterEdit,
  parseDraft,
  withinLimit,
  changesNothing,
  cursorAtEdit,
} from "./edits.js";
import type { Draft, Edit } from "./edits.js";
import { hasSameEvents, REPLAY_SLICE, type Timeline } from "./log.js";
import {
  withProblem,
  focus,
  withNotice,
  toGame,
  type Msg,
  type Next,
  type Session,
} from "./model.js";

// An edit is drafted, checked, worked out, and then handed to the game as a new branch.

/** The clock is held meanwhile, since a tick would put the edit out of date. */
const HOLD = toGame({ type: "hold" });

export const isEditing = ({ job }: Session): boolean => job?.type === "edit";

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

export const wouldOvertakeEdit = (session: Session, { type }: Msg): boolean =>
  isEditing(session) && OVERTAKING.includes(type);

export const beginEdit = (session: Session, edit: Edit | undefined): Next => {
  if (!edit) return [session, []];
  const { timeline } = session.playthrough;
  const checked = withinLimit(timeline, edit);
  if (isLeft(checked)) return [withProblem(session, "events", checked.left), []];
  const editing = { ...session, draft: undefined, isPlaying: false };
  // A short future is worked out on the spot, so that the next key already acts on the result.
  return timeline.length - edit.index <= REPLAY_SLICE
    ? finishEdit(editing, edit, finish(applying(timeline, edit)), cursorAtEdit(edit))
    : [
        { ...editing, job: { type: "edit", timeline, edit } },
        [toGame({ type: "seek", index: cursorAtEdit(edit) })],
      ];
};

/** An insertion starts from the event beside it, as an example of the form. */
export const beginDraft = (session: Session, cause: Draft["cause"]): Next => {
  const { timeline, cursor } = session.playthrough;
  const index = cause === "edit" ? cursor - 1 : cursor;
  if (index < 0) return [session, []];
  const text = JSON.stringify(eventAt(timeline, Math.max(0, cursor - 1)) ?? { type: "" });
  return [{ ...session, draft: { cause, index, text }, isPlaying: false }, [HOLD, focus("draft")]];
};

export const applyDraft = (session: Session): Next => {
  const { draft, branches, playthrough } = session;
  if (!draft) return [session, []];
  const edit = pipe(
    parseDraft(branches.current, draft),
    flatMap((each) => withinLimit(playthrough.timeline, each)),
  );
  if (isLeft(edit)) return [{ ...session, draft: { ...draft, problem: edit.left } }, []];
  const [editing, commands] = beginEdit(session, edit.right);
  return [editing, [...commands, focus("list")]];
};

/** `from` is the cursor in the log as it was, which may have moved during a long edit. */
export const finishEdit = (
  session: Session,
  edit: Edit,
  timeline: Timeline,
  from: number,
): Next => {
  const { cause, index, skipped } = edit;
  if (hasSameEvents(timeline, session.playthrough.timeline))
    return [withNotice({ ...session, job: undefined }, "editUnchanged"), []];
  const branches = withEdit(session.branches, { timeline, cause, at: index, skipped });
  const cursor = cursorAfterEdit(edit, from);
  return [
    withNotice(
      { ...session, branches, job: undefined },
      changesNothing(timeline, edit) ? "editedIdle" : "edited",
      cursor,
    ),
    [toGame({ type: "adopt", timeline, cursor })],
  ];
};
