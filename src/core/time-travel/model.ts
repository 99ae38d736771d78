import type { Option } from "fp-ts/Option";
import type { Problem, Result } from "../game/problem.js";
import type { Game } from "../game/game.js";
import type { LineOrigin } from "../log/line.js";
import type { DivergedRecording } from "../log/tree-file.js";
import { edit, type Action, type Change } from "../session/actions.js";
import type { Failed, Step } from "../session/step.js";
import type { EventDraft, LogEdit } from "./edits.js";
import type { SuggestedEvent } from "./offers.js";
import type { RulesDifference, RulesChange } from "./revision.js";
import type { SnapshotOrState } from "./nodes.js";
import type { Tree } from "../log/tree.js";
import type { Timeline } from "../log/timeline.js";
import type { FieldCondition, Direction } from "./search.js";
import type { LogIndex } from "./log-index.js";
import { noticeOf, type Notice, type NoticeKey, type Place } from "./notice.js";

/** Why there is no game to show. */
export type WhyNoGame =
  | { readonly is: "unnamed" | "loading" }
  | { readonly is: "missing"; readonly id: string }
  | { readonly is: "undefined" | "no-game"; readonly tag: string }
  /** The board is empty because of a problem, as when new rules cannot begin the game. */
  | { readonly is: "broken"; readonly problem: Problem };

/** A file that the user has chosen to import. */
export interface ChosenFile {
  readonly type: "import";
  readonly text: Result<string>;
  /** A new id, for the tree that the file will become. */
  readonly treeId: string;
}

/** Work that runs in slices. Removing it from the model cancels it. */
export type Job = { readonly timeline: Timeline } & (
  | { readonly type: "edit"; readonly edit: LogEdit }
  | { readonly type: "compare"; readonly other: Timeline }
  | { readonly type: "explain"; readonly revision: RulesChange; readonly tree: Tree }
  | { readonly type: "index"; readonly logIndex: LogIndex }
  | (ChosenFile & { readonly game: Game })
  | {
      readonly type: "search" | "watch";
      readonly cursor: number;
      readonly direction: Direction;
      readonly condition: FieldCondition;
    }
);

/** The user's settings. They are kept when the element deals or opens another game. */
export interface DebuggerSettings {
  readonly speed: number;
  readonly condition: FieldCondition;
  /** Whether live play stops when the condition is met. */
  readonly stops: boolean;
  /** Whether the snapshot pane shows the snapshot or the whole state. */
  readonly subject: SnapshotOrState;
  /** The paths of the nodes that are expanded in the snapshot pane. */
  readonly openNodes: readonly string[];
  /** How far the event list is scrolled. */
  readonly topRow: number;
}

/**
 * The debugger's state while it has a game to show. The game's element owns `tree`; this is the
 * latest one seen.
 */
export interface InspectionState extends DebuggerSettings {
  readonly tree: Tree;
  readonly isReadonly: boolean;
  /** Whether the board is still showing the steps of a move. */
  readonly isAnimating?: boolean;
  /** Whether the game ignores its player until play is resumed. */
  readonly isSuspended: boolean;
  /** The element's latest rules, under which files are imported. */
  readonly game: Game;
  /** The element's `player` setting, which goes into an exported file. */
  readonly player?: string;
  /** Why the game, and so its branches, could not be stored. */
  readonly storageProblem?: Problem;
  /**
   * Replays an imported file. That does not depend on the current log, so play and the other
   * controls go on meanwhile.
   */
  readonly importing?: Job;
  /**
   * Where the log's runs and marks are. For a long log it lags behind, until the `indexing` job has
   * caught up.
   */
  readonly logIndex: LogIndex;
  readonly indexing?: Job;
  /** The runs of equal events that are expanded in the list, each by the index of its first event. */
  readonly openRuns: readonly number[];
  readonly isPlaying: boolean;
  /** The edit, search or comparison that the user is waiting for. */
  readonly job?: Job;
  /** Tests a large batch of live events against `condition`. A small batch is tested as it arrives. */
  readonly watching?: Job;
  /** The last change of this game's rules. The `explaining` job finds the `differences` that it made. */
  readonly revision?: RulesChange;
  readonly explaining?: Job;
  readonly differences?: readonly RulesDifference[];
  /** What the game's keys play, for the editor to offer. */
  readonly keys?: object;
  readonly draft?: EventDraft & {
    readonly offers: readonly SuggestedEvent[];
    readonly problem?: Problem;
  };
  readonly notice?: Notice;
}

export interface Model {
  /**
   * The game's element. The update only compares it with the last one, to tell when the debugger
   * has moved to another.
   */
  readonly source?: object;
  /** Whether the debugger has watched that game without a break since it last saw it. */
  readonly isAttached?: boolean;
  readonly absence?: WhyNoGame;
  readonly inspection?: InspectionState;
  /** The last recording, imported or refused by the game, that was seen to fail its checks. */
  readonly drifted?: DivergedRecording;
}

/**
 * The result of an import: a `tree`, with `drifted` if some of its checks fail, or else the
 * `problem` that it was refused for.
 */
export interface ImportResultMsg {
  readonly type: "imported";
  readonly tree?: Tree;
  readonly drifted?: DivergedRecording;
  readonly problem?: Problem;
}

export type InspectionMsg =
  | Failed
  /**
   * "seek" stops at the head of the line. "reach" redoes undone events if that is needed to get to
   * `index`.
   */
  | { readonly type: "seek" | "reach"; readonly index: number }
  | { readonly type: "step"; readonly by: 1 | -1 }
  | { readonly type: "playOrPause" | "playOn" | "export" | "copyTest" | "cancel" | "apply" }
  | { readonly type: "choose"; readonly choices: Partial<DebuggerSettings> }
  | { readonly type: "toggleNode"; readonly path: string }
  | { readonly type: "fold"; readonly run: number; readonly isOpen: boolean }
  | { readonly type: "remove"; readonly cause: "skip" | "delete" }
  | { readonly type: "restore"; readonly place: number }
  | { readonly type: "draft"; readonly cause: EventDraft["cause"] }
  | { readonly type: "typed"; readonly text: string }
  | { readonly type: "switch" | "compare" | "removeBranch"; readonly id: string }
  | { readonly type: "backToOriginal" | "putBranchBack" }
  | { readonly type: "find"; readonly direction: Direction }
  | ChosenFile
  // Answers to commands and subscriptions.
  | { readonly type: "beat" }
  | { readonly type: "explained"; readonly differences: readonly RulesDifference[] }
  | { readonly type: "indexed"; readonly logIndex: LogIndex }
  | { readonly type: "edited"; readonly edit: LogEdit; readonly timeline: Timeline }
  | { readonly type: "searched" | "compared" | "watched"; readonly found: Option<number> }
  | { readonly type: "delivered"; readonly how: "copied" | "downloaded" };

/** A change in the session of the game that the debugger is attached to. */
export interface GameChangeMsg {
  readonly type: "observed";
  readonly source: object;
  readonly change: Change;
  readonly keys?: object;
}

export type Msg =
  | InspectionMsg
  | GameChangeMsg
  | ImportResultMsg
  | { readonly type: "absent"; readonly absence: WhyNoGame }
  | { readonly type: "removed" };

export type FocusTarget = "game" | "scrubber" | "list" | "draft" | "branch";

export type Cmd =
  | { readonly type: "toGame"; readonly action: Action }
  | { readonly type: "focus"; readonly on: FocusTarget }
  | { readonly type: "copy" | "download"; readonly name: string; readonly text: string };

export type InspectionStep = Step<InspectionState, Cmd>;

export const sendToGame = (action: Action): Cmd => ({ type: "toGame", action });

/** Puts a log on the board, as the line that already has those events or else as a new one. */
export const adoptLogCommand = (log: Timeline, lineage: LineOrigin, cursor: number): Cmd =>
  sendToGame(edit({ type: "adopt", log, lineage, cursor }));

export const focusCommand = (on: FocusTarget): Cmd => ({ type: "focus", on });

export const withNotice = (
  inspection: InspectionState,
  key: NoticeKey,
  cursor = inspection.tree.cursor,
  timeline = inspection.tree.timeline,
): InspectionState => ({
  ...inspection,
  notice: noticeOf(key, { timeline, cursor }),
});

export const withProblem = (
  inspection: InspectionState,
  place: Place,
  problem: Problem,
): InspectionState => {
  const { timeline, cursor } = inspection.tree;
  return { ...inspection, notice: { problem, place, timeline, cursor } };
};

/** The group of controls that started the job under way, and so should show "Working…". */
export const busyControlGroup = ({ job, importing }: InspectionState): Place | undefined => {
  if (!job) return importing && "files";
  if (job.type === "edit") return "events";
  return job.type === "compare" ? "branches" : "find";
};

/** Where the recording's checks fail, if the log on the board is that of such a recording. */
export const driftOfCurrentLog = ({ drifted, inspection }: Model): DivergedRecording | undefined =>
  drifted?.tree.timeline === inspection?.tree.timeline ? drifted : undefined;
