import type { Option } from "fp-ts/Option";
import type { Problem, Result } from "../game/problem.js";
import type { Drifted } from "../log/playthrough.js";
import type { GameTypes } from "../game/game.js";
import type { Msg as SharedMsg } from "../session/messages.js";
import type { Model as Shared } from "../session/model.js";
import type { Failed, Step } from "../session/step.js";
import type { Draft, Edit } from "./edits.js";
import type { Offer } from "./offers.js";
import type { Difference, Revision } from "./revision.js";
import type { Subject } from "./tree.js";
import type { Playthrough, Timeline } from "./log.js";
import type { Condition, Direction } from "./search.js";
import type { LogIndex } from "./log-index.js";
import { noticeOf, type Notice, type NoticeKey, type Place } from "./notice.js";

export type GameModel = Shared<GameTypes>;
export type Drift = Drifted<GameTypes>;
export type GameMsg = SharedMsg<GameTypes>;

/** Why there is no game to show. */
export type Absence =
  | { readonly is: "unnamed" }
  | { readonly is: "missing"; readonly id: string }
  | { readonly is: "undefined" | "no-game"; readonly tag: string }
  /** New rules cannot begin the game that was on the board. */
  | { readonly is: "broken"; readonly problem: Problem };

/** Long work. It is cancelled when the model no longer names it. */
export type Job = { readonly timeline: Timeline } & (
  | { readonly type: "edit"; readonly edit: Edit }
  | { readonly type: "compare"; readonly other: Timeline }
  | { readonly type: "explain"; readonly revision: Revision; readonly logs: readonly Timeline[] }
  | { readonly type: "index"; readonly logIndex: LogIndex }
  | { readonly type: "import"; readonly text: Result<string> }
  | {
      readonly type: "search" | "watch";
      readonly cursor: number;
      readonly direction: Direction;
      readonly condition: Condition;
    }
);

/** What the user has chosen, which outlives any one deal. */
export interface Choices {
  readonly speed: number;
  readonly condition: Condition;
  /** Whether live play stops when the condition is met. */
  readonly stops: boolean;
  /** Which of the two the tree shows. */
  readonly subject: Subject;
  /** The paths of the tree's open nodes. */
  readonly openNodes: readonly string[];
  /** How far the event list is scrolled. */
  readonly topRow: number;
}

/** The debugger at work on a game. The game owns the playthrough; this is a copy of its latest. */
export interface Inspection extends Choices {
  readonly playthrough: Playthrough;
  readonly isReadonly: boolean;
  /** Whether the game ignores its player until play is resumed. */
  readonly isSuspended: boolean;
  /** The history's other games on this board, once the game has found them. */
  readonly tries?: readonly Playthrough[];
  /** Why the game, and so its branches, could not be stored. */
  readonly storageProblem?: Problem;
  /** Replays a file. It needs nothing of the log, so play and the other controls go on meanwhile. */
  readonly importing?: Job;
  /** It may lag behind a long log, while `indexing` catches up. */
  readonly logIndex: LogIndex;
  readonly indexing?: Job;
  readonly openRuns: readonly number[];
  readonly isPlaying: boolean;
  /** What the user is waiting for. */
  readonly job?: Job;
  /** Looks through a batch of live events too large to check as it arrives. */
  readonly watching?: Job;
  /** The last change of this game's rules, and where it shows, once `explaining` has found that. */
  readonly revision?: Revision;
  readonly explaining?: Job;
  readonly differences?: readonly Difference[];
  /** What the game's keys play, for the editor to offer. */
  readonly keys?: object;
  readonly draft?: Draft & { readonly offers: readonly Offer[]; readonly problem?: Problem };
  readonly notice?: Notice;
}

export interface Model {
  /** Tells one game element from another, and is never looked into. */
  readonly source?: object;
  /** Whether the debugger has watched that game without a break since it last saw it. */
  readonly isAttached?: boolean;
  readonly absence?: Absence;
  readonly inspection?: Inspection;
  /** The last recording, imported or refused by the game, that was seen to fail its checks. */
  readonly drifted?: Drift;
}

/** A file that has been read: its game, with any drift from its checks, or else why it is refused. */
export interface Imported {
  readonly type: "imported";
  readonly playthrough?: Playthrough;
  readonly drifted?: Drift;
  readonly problem?: Problem;
}

export type InspectionMsg =
  | Failed
  /** "reach" goes on into what has been undone, where "seek" would stop short. */
  | { readonly type: "seek" | "reach"; readonly index: number }
  | { readonly type: "step"; readonly by: 1 | -1 }
  | { readonly type: "playOrPause" | "playOn" | "export" | "copyTest" | "cancel" | "apply" }
  | { readonly type: "choose"; readonly choices: Partial<Choices> }
  | { readonly type: "toggleNode"; readonly path: string }
  | { readonly type: "fold"; readonly run: number; readonly isOpen: boolean }
  | { readonly type: "remove"; readonly cause: "skip" | "delete" }
  | { readonly type: "restore"; readonly place: number }
  | { readonly type: "draft"; readonly cause: Draft["cause"] }
  | { readonly type: "typed"; readonly text: string }
  | { readonly type: "switch" | "compare" | "removeBranch"; readonly id: number }
  | { readonly type: "backToOriginal" | "putBranchBack" }
  | { readonly type: "find"; readonly direction: Direction }
  | { readonly type: "import"; readonly text: Result<string> }
  // Answers to commands and subscriptions.
  | { readonly type: "beat" }
  | { readonly type: "explained"; readonly differences: readonly Difference[] }
  | { readonly type: "indexed"; readonly logIndex: LogIndex }
  | { readonly type: "edited"; readonly edit: Edit; readonly timeline: Timeline }
  | { readonly type: "searched" | "compared" | "watched"; readonly found: Option<number> }
  | { readonly type: "delivered"; readonly how: "copied" | "downloaded" };

export interface Observed {
  readonly type: "observed";
  readonly source: object;
  readonly game: GameModel;
  readonly keys?: object;
}

export type Msg =
  | InspectionMsg
  | Observed
  | Imported
  | { readonly type: "absent"; readonly absence: Absence }
  | { readonly type: "removed" };

export type Focus = "game" | "scrubber" | "list" | "draft" | "branch";

export type Cmd =
  | { readonly type: "toGame"; readonly msg: GameMsg }
  | { readonly type: "focus"; readonly on: Focus }
  | { readonly type: "copy"; readonly name: string; readonly text: string };

export type Next = Step<Inspection, Cmd>;

export const toGame = (msg: GameMsg): Cmd => ({ type: "toGame", msg });

export const focus = (on: Focus): Cmd => ({ type: "focus", on });

export const withNotice = (
  inspection: Inspection,
  key: NoticeKey,
  cursor = inspection.playthrough.cursor,
  timeline = inspection.playthrough.timeline,
): Inspection => ({
  ...inspection,
  notice: noticeOf(key, { timeline, cursor }),
});

export const withProblem = (inspection: Inspection, place: Place, problem: Problem): Inspection => {
  const { timeline, cursor } = inspection.playthrough;
  return { ...inspection, notice: { problem, place, timeline, cursor } };
};

/** Where the button is that began the work that the user is waiting for. */
export const placeOfWork = ({ job, importing }: Inspection): Place | undefined => {
  if (!job) return importing && "files";
  if (job.type === "edit") return "events";
  return job.type === "compare" ? "branches" : "find";
};

/** The failed checks of the log on the board, if it has any. */
export const driftOn = ({ drifted, inspection }: Model): Drift | undefined =>
  drifted?.playthrough.timeline === inspection?.playthrough.timeline ? drifted : undefined;
