// What each of the debugger's controls does, once it has a game.

import { isNone, isSome, some, type Option } from "fp-ts/Option";
import { recordingFileText } from "../log/tree-file.js";
import { findLine, isLive, isOver } from "../log/tree.js";
import { clockCommandAction, edit } from "../session/actions.js";
import { isOfCurrentGame, originalLineOf } from "./branches.js";
import { applyDraft, openEventEditor, beginEdit, finishEdit, isEditJobRunning } from "./editor.js";
import { editableBranchOf, removalEdit, restoreEdit } from "./edits.js";
import { indexNowOrByJob, suspendPlayAtMatch, checkPauseCondition } from "./sync.js";
import type { Line } from "../log/line.js";
import { commonPrefixLength } from "./log.js";
import {
  adoptLogCommand,
  withProblem,
  focusCommand,
  busyControlGroup,
  withNotice,
  sendToGame,
} from "./model.js";
import type { Cmd, Job, InspectionStep, InspectionState, InspectionMsg } from "./model.js";
import { noticeOf, type NoticeKey } from "./notice.js";
import { nextPlaybackStep } from "./playback.js";
import { meetsCondition } from "./search.js";
import { testFileText } from "./test-file.js";

/** Any use of a control stops playback, cancels a search and clears the notice. A long edit carries on. */
export const withActivityStopped = (inspection: InspectionState): InspectionState => ({
  ...inspection,
  isPlaying: false,
  job: isEditJobRunning(inspection) ? inspection.job : undefined,
  notice: undefined,
});

const seekCommand = (index: number): Cmd => sendToGame({ type: "seek", index });

const switchBranchCommand = (line: Line, cursor: number): Cmd =>
  adoptLogCommand(line.log, line, cursor);

const startJob = (inspection: InspectionState, job: Job): InspectionStep => [
  { ...withActivityStopped(inspection), job },
  [sendToGame(clockCommandAction("hold"))],
];

const seekToSearchResult = (
  inspection: InspectionState,
  found: Option<number>,
  ifFound: NoticeKey,
  ifNotFound: NoticeKey,
): InspectionStep =>
  isNone(found)
    ? [withNotice(withActivityStopped(inspection), ifNotFound), []]
    : [
        withNotice(withActivityStopped(inspection), ifFound, found.value),
        [seekCommand(found.value)],
      ];

const playOrPause = (inspection: InspectionState): InspectionStep => {
  const { tree, isPlaying } = inspection;
  if (isPlaying || tree.timeline.length === 0) return [withActivityStopped(inspection), []];
  return [
    { ...withActivityStopped(inspection), isPlaying: true },
    isLive(tree) ? [seekCommand(0)] : [],
  ];
};

const withMembership = <A>(items: readonly A[], item: A, isIn: boolean): readonly A[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];

export const updateInspection = (
  inspection: InspectionState,
  msg: InspectionMsg,
): InspectionStep => {
  const { tree, condition, draft, openNodes, openRuns, watching, notice } = inspection;
  const { timeline, cursor } = tree;
  switch (msg.type) {
    case "seek":
      return [withActivityStopped(inspection), [seekCommand(msg.index)]];
    case "reach":
      return [
        withActivityStopped(inspection),
        [
          msg.index > timeline.length
            ? switchBranchCommand(tree.line, msg.index)
            : seekCommand(msg.index),
        ],
      ];
    case "step":
      return [withActivityStopped(inspection), [seekCommand(cursor + msg.by)]];
    case "playOrPause":
      return playOrPause(inspection);
    case "beat":
      return [inspection, [seekCommand(nextPlaybackStep(tree, inspection.speed).to)]];
    case "playOn":
      return isOver(tree)
        ? [withNotice(withActivityStopped(inspection), "over"), []]
        : [
            withActivityStopped(inspection),
            [sendToGame(clockCommandAction("resume")), focusCommand("game")],
          ];
    case "choose": {
      const isOutdated = msg.choices.condition && notice?.place === "find";
      return [{ ...inspection, ...msg.choices, notice: isOutdated ? undefined : notice }, []];
    }
    case "toggleNode":
      return [
        {
          ...inspection,
          openNodes: withMembership(openNodes, msg.path, !openNodes.includes(msg.path)),
        },
        [],
      ];
    case "fold":
      return [{ ...inspection, openRuns: withMembership(openRuns, msg.run, msg.isOpen) }, []];
    case "explained":
      return [{ ...inspection, explaining: undefined, differences: msg.differences }, []];
    case "indexed":
      return [{ ...inspection, ...indexNowOrByJob(msg.logIndex, timeline) }, []];
    case "remove":
      return beginEdit(inspection, removalEdit(editableBranchOf(tree), msg.cause, cursor - 1));
    case "restore": {
      const [restoring, commands] = beginEdit(
        inspection,
        restoreEdit(editableBranchOf(tree), msg.place),
      );
      return [restoring, [...commands, focusCommand("list")]];
    }
    case "draft":
      return openEventEditor(inspection, msg.cause);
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
        {
          ...withActivityStopped(inspection),
          job: undefined,
          importing: undefined,
          draft: undefined,
        },
        draft ? [focusCommand("list")] : [],
      ];
    case "switch": {
      const other = findLine(tree, msg.id);
      if (!other || other.log === timeline) return [inspection, []];
      return [
        withActivityStopped(inspection),
        [switchBranchCommand(other, isLive(tree) ? Infinity : cursor)],
      ];
    }
    case "backToOriginal": {
      const original = originalLineOf(tree);
      return [
        withActivityStopped(inspection),
        [
          switchBranchCommand(original, commonPrefixLength(timeline, original.log)),
          focusCommand("scrubber"),
        ],
      ];
    }
    case "removeBranch": {
      const removed = tree.others.find(({ id }) => id === msg.id);
      if (!removed || !isOfCurrentGame(tree, removed)) return [inspection, []];
      const undoable = { ...noticeOf("branchRemoved", tree), removed };
      const removing = sendToGame(edit({ type: "removeLines", ids: [removed.id] }));
      return [
        { ...withActivityStopped(inspection), notice: undoable },
        [removing, focusCommand("branch")],
      ];
    }
    case "putBranchBack":
      return notice?.removed
        ? [
            withActivityStopped(inspection),
            [
              sendToGame(edit({ type: "addLines", lines: [notice.removed] })),
              focusCommand("branch"),
            ],
          ]
        : [inspection, []];
    case "compare": {
      const other = findLine(tree, msg.id)?.log;
      return other ? startJob(inspection, { type: "compare", timeline, other }) : [inspection, []];
    }
    case "compared":
      return isSome(msg.found) && msg.found.value > timeline.length
        ? seekToSearchResult(inspection, some(timeline.length), "outrun", "alike")
        : seekToSearchResult(inspection, msg.found, "differ", "alike");
    case "find":
      return startJob(inspection, { ...msg, type: "search", timeline, cursor, condition });
    case "searched": {
      const ifNotFound = meetsCondition(timeline, cursor, condition) ? "foundSelected" : "notFound";
      return seekToSearchResult(inspection, msg.found, "found", ifNotFound);
    }
    case "watched": {
      const done = { ...inspection, watching: undefined };
      return isNone(msg.found) && watching
        ? checkPauseCondition(done, watching.timeline.length)
        : suspendPlayAtMatch(done, msg.found);
    }
    case "import":
      return [
        {
          ...withActivityStopped(inspection),
          importing: { ...msg, timeline, game: inspection.game },
        },
        [],
      ];
    case "export": {
      const text = recordingFileText(tree, inspection.player);
      return [inspection, [{ type: "download", name: `${timeline.game.name}.json`, text }]];
    }
    case "copyTest":
      return [
        inspection,
        [{ type: "copy", name: `${timeline.game.name}.test.ts`, text: testFileText(tree) }],
      ];
    case "failed": {
      const place = busyControlGroup(inspection) ?? "transport";
      const stopped = {
        ...withActivityStopped(inspection),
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
