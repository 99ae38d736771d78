import { isNone, isSome, some, type Option } from "fp-ts/Option";
import { isLive, isOver } from "../log/playthrough.js";
import { allBranches, originalOf, withoutBranch, withPutBack } from "./branches.js";
import { applyDraft, beginDraft, beginEdit, finishEdit, isEditing } from "./editing.js";
import { removal, restoration } from "./edits.js";
import { indexed, stopAt, watch } from "./follow.js";
import * as Persistence from "./persistence.js";
import { sharedLength, type Timeline } from "./log.js";
import { withProblem, focus, placeOfWork, withNotice, toGame } from "./model.js";
import type { Cmd, Job, Next, Session, SessionMsg } from "./model.js";
import { noticeOf, type NoticeKey } from "./notice.js";
import { beatOf } from "./playback.js";
import { meets } from "./search.js";
import { testFileOf } from "./test-file.js";

// What each of the debugger's controls does, once it has a game.

/** Whatever the user does next overtakes playback, a search and the last notice, but no edit. */
export const interrupted = (session: Session): Session => ({
  ...session,
  isPlaying: false,
  job: isEditing(session) ? session.job : undefined,
  notice: undefined,
});

const seek = (index: number): Cmd => toGame({ type: "seek", index });

const adopt = (timeline: Timeline, cursor: number): Cmd =>
  toGame({ type: "adopt", timeline, cursor });

const startJob = (session: Session, job: Job): Next => [
  { ...interrupted(session), job },
  [toGame({ type: "hold" })],
];

const goToResult = (
  session: Session,
  found: Option<number>,
  ifFound: NoticeKey,
  ifNotFound: NoticeKey,
): Next =>
  isNone(found)
    ? [withNotice(interrupted(session), ifNotFound), []]
    : [withNotice(interrupted(session), ifFound, found.value), [seek(found.value)]];

const playOrPause = (session: Session): Next => {
  const { playthrough, isPlaying } = session;
  if (isPlaying || playthrough.timeline.length === 0) return [interrupted(session), []];
  return [{ ...interrupted(session), isPlaying: true }, isLive(playthrough) ? [seek(0)] : []];
};

const toggled = <A>(items: readonly A[], item: A, isIn: boolean): readonly A[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];

const timelineOf = ({ branches }: Session, id: number): Timeline | undefined =>
  allBranches(branches).find((branch) => branch.id === id)?.timeline;

export const handle = (session: Session, msg: SessionMsg): Next => {
  const { playthrough, branches, condition, draft, openNodes, openRuns, watching, notice } =
    session;
  const { timeline, cursor } = playthrough;
  switch (msg.type) {
    case "seek":
      return [interrupted(session), [seek(msg.index)]];
    case "step":
      return [interrupted(session), [seek(cursor + msg.by)]];
    case "playOrPause":
      return playOrPause(session);
    case "beat":
      return [session, [seek(beatOf(playthrough, session.speed).to)]];
    case "playOn":
      return isOver(playthrough)
        ? [withNotice(interrupted(session), "over"), []]
        : [interrupted(session), [toGame({ type: "resume" }), focus("game")]];
    case "choose": {
      const isOutdated = msg.choices.condition && notice?.place === "find";
      return [{ ...session, ...msg.choices, notice: isOutdated ? undefined : notice }, []];
    }
    case "toggleNode":
      return [
        { ...session, openNodes: toggled(openNodes, msg.path, !openNodes.includes(msg.path)) },
        [],
      ];
    case "fold":
      return [{ ...session, openRuns: toggled(openRuns, msg.run, msg.isOpen) }, []];
    case "indexed":
      return [{ ...session, ...indexed(msg.logIndex, timeline) }, []];
    case "remove":
      return beginEdit(session, removal(branches.current, msg.cause, cursor - 1));
    case "restore": {
      const [restoring, commands] = beginEdit(session, restoration(branches.current, msg.place));
      return [restoring, [...commands, focus("list")]];
    }
    case "draft":
      return beginDraft(session, msg.cause);
    case "typed":
      return [{ ...session, draft: draft && { ...draft, text: msg.text, problem: undefined } }, []];
    case "apply":
      return applyDraft(session);
    case "edited":
      return finishEdit(session, msg.edit, msg.timeline, cursor);
    case "cancel":
      return [
        { ...interrupted(session), job: undefined, importing: undefined, draft: undefined },
        draft ? [focus("list")] : [],
      ];
    case "switch": {
      const other = timelineOf(session, msg.id);
      if (!other || other === timeline) return [session, []];
      return [interrupted(session), [adopt(other, isLive(playthrough) ? other.length : cursor)]];
    }
    case "backToOriginal": {
      const original = originalOf(branches).timeline;
      return [
        interrupted(session),
        [adopt(original, sharedLength(timeline, original)), focus("scrubber")],
      ];
    }
    case "removeBranch": {
      const removed = branches.others.find(({ id }) => id === msg.id);
      if (!removed) return [session, []];
      const undoable = { ...noticeOf("branchRemoved", playthrough), removed };
      const rest = withoutBranch(branches, removed);
      return [{ ...interrupted(session), branches: rest, notice: undoable }, [focus("branch")]];
    }
    case "putBranchBack":
      return notice?.removed
        ? [
            { ...interrupted(session), branches: withPutBack(branches, notice.removed) },
            [focus("branch")],
          ]
        : [session, []];
    case "compare": {
      const other = timelineOf(session, msg.id);
      return other ? startJob(session, { type: "compare", timeline, other }) : [session, []];
    }
    case "compared":
      return isSome(msg.found) && msg.found.value > timeline.length
        ? goToResult(session, some(timeline.length), "outrun", "alike")
        : goToResult(session, msg.found, "differ", "alike");
    case "find":
      return startJob(session, { ...msg, type: "search", timeline, cursor, condition });
    case "searched": {
      const ifNotFound = meets(timeline, cursor, condition) ? "foundSelected" : "notFound";
      return goToResult(session, msg.found, "found", ifNotFound);
    }
    case "watched": {
      const done = { ...session, watching: undefined };
      return isNone(msg.found) && watching
        ? watch(done, watching.timeline.length)
        : stopAt(done, msg.found);
    }
    case "import":
      return [{ ...interrupted(session), importing: { ...msg, timeline } }, []];
    case "export":
      return [session, [toGame({ type: "download" })]];
    case "copyTest":
      return [
        session,
        [{ type: "copy", name: `${timeline.game.name}.test.ts`, text: testFileOf(playthrough) }],
      ];
    case "failed": {
      const place = placeOfWork(session) ?? "transport";
      const stopped = { ...interrupted(session), job: undefined, importing: undefined };
      return [withProblem(stopped, place, msg.problem), []];
    }
    case "branchesRead":
    case "rebuilt":
    case "branchesWritten":
      return [Persistence.update(session, msg), []];
    case "delivered":
      return [withNotice(session, msg.how), []];
  }
};
