// What each of the debugger's controls does, once it has a game.

import { isNone, isSome, some, type Option } from "fp-ts/Option";
import { fileOf } from "../log/tree-file.js";
import { findLine, isLive, isOver } from "../log/tree.js";
import { clockCommandAction, edit } from "../session/actions.js";
import { isOfCurrentGame, originalOf } from "./branches.js";
import { applyDraft, beginDraft, beginEdit, finishEdit, isEditing } from "./editor.js";
import { editable, removalEdit, restoreEdit } from "./edits.js";
import { withLogIndex, stopAt, checkPauseCondition } from "./sync.js";
import type { Line } from "../log/line.js";
import { sharedLength } from "./log.js";
import {
  adoptLogCommand,
  withProblem,
  focus,
  placeOfWork,
  withNotice,
  sendToGame,
} from "./model.js";
import type { Cmd, Job, Next, Inspection, InspectionMsg } from "./model.js";
import { noticeOf, type NoticeKey } from "./notice.js";
import { beatOf } from "./playback.js";
import { meetsCondition } from "./search.js";
import { testFileOf } from "./test-file.js";

/** Any use of a control stops playback, cancels a search and clears the notice. A long edit carries on. */
export const withJobCancelled = (inspection: Inspection): Inspection => ({
  ...inspection,
  isPlaying: false,
  job: isEditing(inspection) ? inspection.job : undefined,
  notice: undefined,
});

const seek = (index: number): Cmd => sendToGame({ type: "seek", index });

const switchTo = (line: Line, cursor: number): Cmd => adoptLogCommand(line.log, line, cursor);

const startJob = (inspection: Inspection, job: Job): Next => [
  { ...withJobCancelled(inspection), job },
  [sendToGame(clockCommandAction("hold"))],
];

const goToResult = (
  inspection: Inspection,
  found: Option<number>,
  ifFound: NoticeKey,
  ifNotFound: NoticeKey,
): Next =>
  isNone(found)
    ? [withNotice(withJobCancelled(inspection), ifNotFound), []]
    : [withNotice(withJobCancelled(inspection), ifFound, found.value), [seek(found.value)]];

const playOrPause = (inspection: Inspection): Next => {
  const { tree, isPlaying } = inspection;
  if (isPlaying || tree.timeline.length === 0) return [withJobCancelled(inspection), []];
  return [{ ...withJobCancelled(inspection), isPlaying: true }, isLive(tree) ? [seek(0)] : []];
};

const toggleInSet = <A>(items: readonly A[], item: A, isIn: boolean): readonly A[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];

export const handle = (inspection: Inspection, msg: InspectionMsg): Next => {
  const { tree, condition, draft, openNodes, openRuns, watching, notice } = inspection;
  const { timeline, cursor } = tree;
  switch (msg.type) {
    case "seek":
      return [withJobCancelled(inspection), [seek(msg.index)]];
    case "reach":
      return [
        withJobCancelled(inspection),
        [msg.index > timeline.length ? switchTo(tree.line, msg.index) : seek(msg.index)],
      ];
    case "step":
      return [withJobCancelled(inspection), [seek(cursor + msg.by)]];
    case "playOrPause":
      return playOrPause(inspection);
    case "beat":
      return [inspection, [seek(beatOf(tree, inspection.speed).to)]];
    case "playOn":
      return isOver(tree)
        ? [withNotice(withJobCancelled(inspection), "over"), []]
        : [withJobCancelled(inspection), [sendToGame(clockCommandAction("resume")), focus("game")]];
    case "choose": {
      const isOutdated = msg.choices.condition && notice?.place === "find";
      return [{ ...inspection, ...msg.choices, notice: isOutdated ? undefined : notice }, []];
    }
    case "toggleNode":
      return [
        {
          ...inspection,
          openNodes: toggleInSet(openNodes, msg.path, !openNodes.includes(msg.path)),
        },
        [],
      ];
    case "fold":
      return [{ ...inspection, openRuns: toggleInSet(openRuns, msg.run, msg.isOpen) }, []];
    case "explained":
      return [{ ...inspection, explaining: undefined, differences: msg.differences }, []];
    case "indexed":
      return [{ ...inspection, ...withLogIndex(msg.logIndex, timeline) }, []];
    case "remove":
      return beginEdit(inspection, removalEdit(editable(tree), msg.cause, cursor - 1));
    case "restore": {
      const [restoring, commands] = beginEdit(inspection, restoreEdit(editable(tree), msg.place));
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
        { ...withJobCancelled(inspection), job: undefined, importing: undefined, draft: undefined },
        draft ? [focus("list")] : [],
      ];
    case "switch": {
      const other = findLine(tree, msg.id);
      if (!other || other.log === timeline) return [inspection, []];
      return [withJobCancelled(inspection), [switchTo(other, isLive(tree) ? Infinity : cursor)]];
    }
    case "backToOriginal": {
      const original = originalOf(tree);
      return [
        withJobCancelled(inspection),
        [switchTo(original, sharedLength(timeline, original.log)), focus("scrubber")],
      ];
    }
    case "removeBranch": {
      const removed = tree.others.find(({ id }) => id === msg.id);
      if (!removed || !isOfCurrentGame(tree, removed)) return [inspection, []];
      const undoable = { ...noticeOf("branchRemoved", tree), removed };
      const removing = sendToGame(edit({ type: "removeLine", id: removed.id }));
      return [{ ...withJobCancelled(inspection), notice: undoable }, [removing, focus("branch")]];
    }
    case "putBranchBack":
      return notice?.removed
        ? [
            withJobCancelled(inspection),
            [sendToGame(edit({ type: "addLines", lines: [notice.removed] })), focus("branch")],
          ]
        : [inspection, []];
    case "compare": {
      const other = findLine(tree, msg.id)?.log;
      return other ? startJob(inspection, { type: "compare", timeline, other }) : [inspection, []];
    }
    case "compared":
      return isSome(msg.found) && msg.found.value > timeline.length
        ? goToResult(inspection, some(timeline.length), "outrun", "alike")
        : goToResult(inspection, msg.found, "differ", "alike");
    case "find":
      return startJob(inspection, { ...msg, type: "search", timeline, cursor, condition });
    case "searched": {
      const ifNotFound = meetsCondition(timeline, cursor, condition) ? "foundSelected" : "notFound";
      return goToResult(inspection, msg.found, "found", ifNotFound);
    }
    case "watched": {
      const done = { ...inspection, watching: undefined };
      return isNone(msg.found) && watching
        ? checkPauseCondition(done, watching.timeline.length)
        : stopAt(done, msg.found);
    }
    case "import":
      return [
        { ...withJobCancelled(inspection), importing: { ...msg, timeline, game: inspection.game } },
        [],
      ];
    case "export": {
      const text = fileOf(tree, inspection.player);
      return [inspection, [{ type: "download", name: `${timeline.game.name}.json`, text }]];
    }
    case "copyTest":
      return [
        inspection,
        [{ type: "copy", name: `${timeline.game.name}.test.ts`, text: testFileOf(tree) }],
      ];
    case "failed": {
      const place = placeOfWork(inspection) ?? "transport";
      const stopped = {
        ...withJobCancelled(inspection),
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
