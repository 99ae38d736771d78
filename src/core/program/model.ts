import type { Option } from "fp-ts/Option";
import type { Game, GameTypes } from "../game.js";
import type { Problem, Result } from "../problem.js";
import type { Recording } from "../recording.js";
import type { Step } from "../step.js";
import type { Timeline } from "../timeline.js";
import type { Drifted, Line } from "./line.js";
import type { Given, Settings } from "./settings.js";

/** A game that an element can deal. */
export interface Dealable extends GameTypes {
  /** Every option has a default. */
  readonly options: object;
}

/** What the shared program needs to know of the game that wraps it. */
export interface Table<G extends Dealable> {
  readonly game: Game<G>;
  readonly noOptions: G["options"];
  decodeOptions(given: Given): Result<G["options"]>;
  /** `none` where dealing takes a while: the wrapper then answers the pending deal with `dealt`. */
  dealAtOnce(seed: string, options: G["options"]): Option<Result<G["setup"]>>;
  /** Whether these changes name a game that the wrapper will bring, as a ghost does. */
  bringsGame?(changes: Given): boolean;
  /** Whether events are pouring in, so that autosave should not write each of them. */
  isRunning?(state: G["state"]): boolean;
}

/** The game that is on its way. */
export type Pending =
  | { readonly type: "src"; readonly url: string }
  | { readonly type: "brought" }
  | { readonly type: "autosave"; readonly dealsOtherwise: boolean }
  | { readonly type: "seed"; readonly cause: DealCause }
  | { readonly type: "deal"; readonly cause: DealCause; readonly seed: string };

/** A deal that the player did not ask for must not replace an autosave until it is played. */
export type DealCause = "asked" | "start" | "start-beside-autosave";

export type Said =
  | "dealt"
  | "restarted"
  | "undone"
  | "redone"
  | "nothingToUndo"
  | "nothingToRedo"
  | "saved"
  | "savedBeside"
  | "loaded"
  | "nothingSaved"
  | "resumed"
  | "opened";

/** What the element last had to say. `again` alternates, which tells a repeat from the first time. */
export type Notice = ({ readonly said: Said } | { readonly problem: Problem }) & {
  readonly again?: boolean;
};

export interface Model<G extends Dealable> {
  /** Absent until the element is first configured. */
  readonly given?: Given;
  readonly settings: Settings;
  readonly options: G["options"];
  /** The options as they stood when the game on the board began. */
  readonly begunWith: G["options"];
  readonly line?: Line<G>;
  readonly pending?: Pending;
  /** Requests that came while a game was pending. */
  readonly waiting: readonly Msg<G>[];
  readonly notice?: Notice;
  /** The last recording refused for its checks, which a debugger may open all the same. */
  readonly drifted?: Drifted<G>;
  /** Changes to the log since the last autosave. */
  readonly unsaved: number;
  /** Why the last autosave failed. Storage that fails once fails on every move; the player is told once. */
  readonly autosaveFailed?: Problem;
}

export type Slot = "save" | "autosave";

export interface Saved<G extends GameTypes> {
  readonly line: Line<G>;
  /** The `seed` and options that the element had. */
  readonly origin: unknown;
}

/** Messages that act on the line of play, and so wait until there is one. */
export type LineMsg<G extends GameTypes> =
  | { readonly type: "play"; readonly event: G["event"]; readonly times?: number }
  | { readonly type: "seek"; readonly index: number }
  | { readonly type: "adopt"; readonly timeline: Timeline<G>; readonly cursor: number }
  | { readonly type: "undo" | "redo" | "restart" | "resume" | "hold" | "assist" }
  | { readonly type: "save" | "download" };

export type Msg<G extends GameTypes> =
  | LineMsg<G>
  | { readonly type: "configure"; readonly given: Given }
  | { readonly type: "newGame" | "load" | "away" | "openDrifted" }
  | { readonly type: "open"; readonly text: Result<string> }
  | { readonly type: "failed"; readonly problem: Problem }
  // Answers to commands and subscriptions.
  | { readonly type: "fetched"; readonly text: Result<string> }
  | { readonly type: "seeded"; readonly seed: string }
  | { readonly type: "dealt"; readonly setup: Result<G["setup"]>; readonly seed?: string }
  | { readonly type: "notBrought" }
  | { readonly type: "read"; readonly slot: Slot; readonly saved: Result<Option<Saved<G>>> }
  | { readonly type: "written"; readonly slot: Slot; readonly written: Result<Written> };

export type Written = "in-place" | "beside-unreadable";

export interface GameChange<G extends GameTypes> {
  readonly cursor: number;
  readonly eventCount: number;
  readonly live: boolean;
  /** The event, where one was played. */
  readonly event?: G["event"];
}

export interface GameOver<G extends GameTypes> {
  readonly snapshot: G["snapshot"];
  readonly recording: Recording<G>;
}

/** A DOM event for the host. */
export type News<G extends GameTypes> =
  | { readonly name: "game-change"; readonly detail: GameChange<G> }
  | { readonly name: "game-over"; readonly detail: GameOver<G> }
  | { readonly name: "game-error"; readonly detail: Problem };

/** A text, or the recording of a line. */
export type Download<G extends GameTypes> =
  | { readonly name: string; readonly text: string }
  | { readonly name: string; readonly line: Line<G>; readonly player?: string };

export type Cmd<G extends GameTypes> =
  | { readonly type: "drawSeed" }
  | { readonly type: "read"; readonly slot: Slot; readonly storageKey?: string }
  | {
      readonly type: "write";
      readonly slot: Slot;
      readonly storageKey?: string;
      readonly text: string;
    }
  | { readonly type: "download"; readonly file: Download<G> }
  | { readonly type: "tell"; readonly news: News<G> }
  | { readonly type: "resend"; readonly msg: Msg<G> };

export type Next<G extends Dealable> = Step<Model<G>, Cmd<G>>;

export const failed = (problem: Problem): { type: "failed"; problem: Problem } => ({
  type: "failed",
  problem,
});

export const stay = <G extends Dealable>(model: Model<G>): Next<G> => [model, []];

export const say = <G extends Dealable>(model: Model<G>, said: Said): Next<G> => [
  { ...model, notice: { said, again: !model.notice?.again } },
  [],
];

export const report = <G extends Dealable>(
  model: Model<G>,
  ...problems: readonly Problem[]
): Next<G> => [
  problems[0] ? { ...model, notice: { problem: problems[0], again: !model.notice?.again } } : model,
  problems.map((problem) => ({
    type: "tell",
    news: { name: "game-error", detail: { ...problem } },
  })),
];
