import { flatMap, isLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { eventAt } from "../timeline.js";
import { finish } from "../work.js";
import { withEdit } from "./branches.js";
import { applying, cursorAfterEdit, drafted, fitting, type Draft, type Edit } from "./edits.js";
import { REPLAY_SLICE, type Timeline } from "./log.js";
import { focus, saying, tell, type Next, type Session } from "./model.js";

// An edit is drafted, checked, worked out, and then handed to the game as a new branch.

/** The clock is held meanwhile, since a tick would put the edit out of date. */
const HOLD = tell({ type: "hold" });

export const beginEdit = (session: Session, edit: Edit | undefined): Next => {
  if (!edit) return [session, []];
  const { timeline } = session.line;
  const checked = fitting(timeline, edit);
  if (isLeft(checked)) return [{ ...session, notice: { problem: checked.left } }, []];
  const editing = { ...session, draft: undefined, isPlaying: false };
  // A short future is worked out on the spot, so that the next key cannot overtake the edit.
  return timeline.length - edit.index <= REPLAY_SLICE
    ? finishEdit(editing, edit, finish(applying(timeline, edit)))
    : [{ ...editing, job: { type: "edit", timeline, edit } }, [HOLD]];
};

/** An insertion starts from the event beside it, as an example of the form. */
export const beginDraft = (session: Session, cause: Draft["cause"]): Next => {
  const { timeline, cursor } = session.line;
  const index = cause === "edit" ? cursor - 1 : cursor;
  if (index < 0) return [session, []];
  const text = JSON.stringify(eventAt(timeline, Math.max(0, cursor - 1)) ?? { type: "" });
  return [{ ...session, draft: { cause, index, text }, isPlaying: false }, [HOLD, focus("draft")]];
};

export const applyDraft = (session: Session): Next => {
  const { draft, branches, line } = session;
  if (!draft) return [session, []];
  const edit = pipe(
    drafted(branches.current, draft),
    flatMap((each) => fitting(line.timeline, each)),
  );
  if (isLeft(edit)) return [{ ...session, draft: { ...draft, problem: edit.left } }, []];
  const [editing, commands] = beginEdit(session, edit.right);
  return [editing, [...commands, focus("list")]];
};

export const finishEdit = (session: Session, edit: Edit, timeline: Timeline): Next => {
  const { cause, index, skipped } = edit;
  const branches = withEdit(session.branches, { timeline, cause, at: index, skipped });
  const cursor = cursorAfterEdit(edit);
  return [
    saying({ ...session, branches, job: undefined }, "edited", cursor),
    [tell({ type: "adopt", timeline, cursor })],
  ];
};
