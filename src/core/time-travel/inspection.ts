import { isNone, isSome, some, type Option } from "fp-ts/Option";
import { currentBranch } from "../history/branches.js";
import { isLive, isOver } from "../log/playthrough.js";
import { listedBranches, originalOf } from "./branches.js";
import { applyDraft, beginDraft, beginEdit, finishEdit, isEditing } from "./editing.js";
import { editable, removal, restoration } from "./edits.js";
import { indexed, stopAt, watch } from "./follow.js";
import { sharedLength, type Branch } from "./log.js";
import { withProblem, focus, placeOfWork, withNotice, toGame } from "./model.js";
import type { Cmd, Job, Next, Inspection, InspectionMsg } from "./model.js";
import { noticeOf, type NoticeKey } from "./notice.js";
import { beatOf } from "./playback.js";
import { meets } from "./search.js";
import { testFileOf } from "./test-file.js";

// What each of the debugger's controls does, once it has a game.

/** Whatever the user does next overtakes playback, a search and the last notice, but no edit. */
export const interrupted = (inspection: Inspection): Inspection => ({
  ...inspection,
  isPlaying: false,
  job: isEditing(inspection) ? inspection.job : undefined,
  notice: undefined,
});

const seek = (index: number): Cmd => toGame({ type: "seek", index });

const adopt = (branch: Branch, cursor: number): Cmd =>
  toGame({ type: "adopt", timeline: branch.timeline, cursor, lineage: branch });

const startJob = (inspection: Inspection, job: Job): Next => [
  { ...interrupted(inspection), job },
  [toGame({ type: "hold" })],
];

const goToResult = (
  inspection: Inspection,
  found: Option<number>,
  ifFound: NoticeKey,
  ifNotFound: NoticeKey,
): Next =>
  isNone(found)
    ? [withNotice(interrupted(inspection), ifNotFound), []]
    : [withNotice(interrupted(inspection), ifFound, found.value), [seek(found.value)]];

const playOrPause = (inspection: Inspection): Next => {
  const { playthrough, isPlaying } = inspection;
  if (isPlaying || playthrough.timeline.length === 0) return [interrupted(inspection), []];
  return [{ ...interrupted(inspection), isPlaying: true }, isLive(playthrough) ? [seek(0)] : []];
};

const toggled = <A>(items: readonly A[], item: A, isIn: boolean): readonly A[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];

const branchOf = (inspection: Inspection, id: number): Branch | undefined =>
  listedBranches(inspection).find((branch) => branch.id === id);

export const handle = (inspection: Inspection, msg: InspectionMsg): Next => {
  const { playthrough, condition, draft, openNodes, openRuns, watching, notice } = inspection;
  const { timeline, cursor } = playthrough;
  switch (msg.type) {
    case "seek":
      return [interrupted(inspection), [seek(msg.index)]];
    case "reach":
      return [
        interrupted(inspection),
        [
          msg.index > timeline.length
            ? adopt(currentBranch(playthrough), msg.index)
            : seek(msg.index),
        ],
      ];
    case "step":
      return [interrupted(inspection), [seek(cursor + msg.by)]];
    case "playOrPause":
      return playOrPause(inspection);
    case "beat":
      return [inspection, [seek(beatOf(playthrough, inspection.speed).to)]];
    case "playOn":
      return isOver(playthrough)
        ? [withNotice(interrupted(inspection), "over"), []]
        : [interrupted(inspection), [toGame({ type: "resume" }), focus("game")]];
    case "choose": {
      const isOutdated = msg.choices.condition && notice?.place === "find";
      return [{ ...inspection, ...msg.choices, notice: isOutdated ? undefined : notice }, []];
    }
    case "toggleNode":
      return [
        { ...inspection, openNodes: toggled(openNodes, msg.path, !openNodes.includes(msg.path)) },
        [],
      ];
    case "fold":
      return [{ ...inspection, openRuns: toggled(openRuns, msg.run, msg.isOpen) }, []];
    case "explained":
      return [{ ...inspection, explaining: undefined, differences: msg.differences }, []];
    case "indexed":
      return [{ ...inspection, ...indexed(msg.logIndex, timeline) }, []];
    case "remove":
      return beginEdit(inspection, removal(editable(playthrough), msg.cause, cursor - 1));
    case "restore": {
      const [restoring, commands] = beginEdit(
        inspection,
        restoration(editable(playthrough), msg.place),
      );
      return [restoring, [...commands, focus("list")]];
    }
    case "draft":
      return beginDraft(inspection, msg.cause);
    case "typed":
      return [
        { ...inspection, draft: draft && { ...draft, text: msg.text, problem: undefined } },
        [],
      ];
    case "apply":
      return applyDraft(inspection);
    case "edited":
      return finishEdit(inspection, msg.edit, msg.timeline, cursor);
    case "cancel":
      return [
        { ...interrupted(inspection), job: undefined, importing: undefined, draft: undefined },
        draft ? [focus("list")] : [],
      ];
    case "switch": {
      const other = branchOf(inspection, msg.id);
      if (!other || other.timeline === timeline) return [inspection, []];
      return [interrupted(inspection), [adopt(other, isLive(playthrough) ? Infinity : cursor)]];
    }
    case "backToOriginal": {
      const original = originalOf(playthrough);
      return [
        interrupted(inspection),
        [adopt(original, sharedLength(timeline, original.timeline)), focus("scrubber")],
      ];
    }
    case "removeBranch": {
      const removed = playthrough.branches.find(({ id }) => id === msg.id);
      if (!removed) return [inspection, []];
      const undoable = { ...noticeOf("branchRemoved", playthrough), removed };
      const removing = toGame({ type: "removeBranch", branch: removed });
      return [{ ...interrupted(inspection), notice: undoable }, [removing, focus("branch")]];
    }
    case "putBranchBack":
      return notice?.removed
        ? [
            interrupted(inspection),
            [toGame({ type: "putBranchBack", branch: notice.removed }), focus("branch")],
          ]
        : [inspection, []];
    case "compare": {
      const other = branchOf(inspection, msg.id)?.timeline;
      return other ? startJob(inspection, { type: "compare", timeline, other }) : [inspection, []];
    }
    case "compared":
      return isSome(msg.found) && msg.found.value > timeline.length
        ? goToResult(inspection, some(timeline.length), "outrun", "alike")
        : goToResult(inspection, msg.found, "differ", "alike");
    case "find":
      return startJob(inspection, { ...msg, type: "search", timeline, cursor, condition });
    case "searched": {
      const ifNotFound = meets(timeline, cursor, condition) ? "foundSelected" : "notFound";
      return goToResult(inspection, msg.found, "found", ifNotFound);
    }
    case "watched": {
      const done = { ...inspection, watching: undefined };
      return isNone(msg.found) && watching
        ? watch(done, watching.timeline.length)
        : stopAt(done, msg.found);
    }
    case "import":
      return [{ ...interrupted(inspection), importing: { ...msg, timeline } }, []];
    case "export":
      return [inspection, [toGame({ type: "download" })]];
    case "copyTest":
      return [
        inspection,
        [{ type: "copy", name: `${timeline.game.name}.test.ts`, text: testFileOf(playthrough) }],
      ];
    case "failed": {
      const place = placeOfWork(inspection) ?? "transport";
      const stopped = {
        ...interrupted(inspection),
        job: undefined,
        importing: undefined,
        explaining: undefined,
      };
      return [withProblem(stopped, place, msg.problem), []];
    }

    case "delivered":
      return [withNotice(inspection, msg.how), []];
  }
};
