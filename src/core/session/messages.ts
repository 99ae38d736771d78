// All that goes into a session, and all that comes out. A message always comes from outside: from
// the host, the player, a debugger, a timer, or work that the model was waiting for.

import type { Attributes } from "../game/attributes.js";
import type { Game, GameTypes, Moment, Solution } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import type { JobFailed, Progressed } from "../game/work.js";
import type { HistoryCmd, HistoryMsg } from "../history/requests.js";
import type { Branch, Lineage } from "../log/branch.js";
import type { Help } from "../log/help.js";
import type { Playthrough } from "../log/playthrough.js";
import type { Recording } from "../log/recording.js";
import type { Timeline } from "../log/timeline.js";
import type { Dealt } from "../search/dealing.js";
import type { SolverRun } from "../search/solving.js";
import type { Declared, Findings, Model, Next } from "./model.js";
import type { Answer } from "./sources.js";
import type { Failed } from "./step.js";

/** These act on the game on the board, so they wait their turn while one is on its way. */
export type Request<G extends GameTypes> =
  | { readonly type: "play"; readonly event: G["event"]; readonly times?: number }
  | { readonly type: "seek"; readonly index: number }
  /** "resume" counts the player in, and "playOn" does not. Both end the log at the cursor. */
  | { readonly type: "undo" | "redo" | "restart" | "resume" | "playOn" | "save" | "download" };

/** These mean something only now, so they are ignored while there is no game to play. */
export type Control<G extends GameTypes> =
  /** The player's own event, which also sets a stopped clock going. */
  | { readonly type: "input"; readonly event: G["event"] }
  | { readonly type: "resumeOrPause" | "rewind" | "rewindKeyDown" | "rewindKeyUp" }
  | { readonly type: "warnOfHint" | "hint" | "startPilot" | "stopPilot" }
  | { readonly type: "raceRun" | "raceSolver" }
  /** Goes to the end of the log or, from there, to the finished branch that the log was forked from. */
  | { readonly type: "toEnd" }
  /** From a timer: the game's own tick, or a beat of a count, a rewind or Show me. */
  | { readonly type: "tick" | "beat" }
  /** From a debugger. "adopt" puts an edited timeline, or another branch, on the board. */
  | { readonly type: "hold" | "suspend" | "gather" }
  | {
      readonly type: "adopt";
      readonly timeline: Timeline<G>;
      readonly cursor: number;
      readonly lineage: Lineage<G["event"]>;
    }
  | { readonly type: "removeBranch" | "putBranchBack"; readonly branch: Branch<G> }
  /** From the computer opponent, which has no `event` if it found no move. */
  | { readonly type: "replied"; readonly event?: G["event"] }
  /** From the solver. */
  | { readonly type: "routeFound"; readonly solution: Solution<G["event"]> }
  | { readonly type: "reviewed"; readonly review: Findings<G>["review"] };

/** These ask for another game. */
export type Opening<G extends GameTypes> =
  | { readonly type: "newGame" }
  /** A host's call is urgent, and is done before it returns. The player's long game comes in slices. */
  | { readonly type: "load"; readonly isUrgent?: boolean }
  | { readonly type: "bringBack"; readonly id?: string; readonly isUrgent?: boolean }
  /** Opens, under today's rules, a stored game that was played under others. */
  | { readonly type: "openOutdated"; readonly key: string }
  /** A host's `open` is done at once. A file that the player has chosen is replayed in slices. */
  | { readonly type: "open" | "fileChosen"; readonly text: Result<string> }
  /** A debugger has replayed a file by itself. */
  | { readonly type: "imported"; readonly playthrough: Playthrough<G> };

/** These end work that the model was waiting for. */
export type Reply<G extends GameTypes> =
  | { readonly type: "replayed"; readonly source: "src" | "file"; readonly answer: Answer<G> }
  | { readonly type: "ghostReplayed"; readonly answer: Answer<G> }
  | { readonly type: "dealt"; readonly dealt: Result<Dealt<G>> }
  | { readonly type: "solverRan"; readonly run: SolverRun<G> }
  /** The step to a new definition, which has been worked out in slices for the model `from`. */
  | { readonly type: "revised"; readonly from: Model<G>; readonly step: Next<G> }
  | HistoryMsg<G>
  | Progressed
  | JobFailed;

export type Msg<G extends GameTypes> =
  | { readonly type: "configure"; readonly attributes: Attributes }
  /** The element has been defined again. With nothing declared, it keeps the definition that it has. */
  | { readonly type: "redefined"; readonly declared?: Declared<G> }
  | { readonly type: "toggleSound" | "openHistory" | "closeHistory" }
  /** The host is about to read the history. */
  | { readonly type: "keep" }
  /** The player's attention has left the element, perhaps for good. */
  | { readonly type: "away" }
  | Request<G>
  | Control<G>
  | Opening<G>
  | Reply<G>
  | Failed;

export type Cause =
  "play" | "undo" | "redo" | "restart" | "seek" | "deal" | "open" | "load" | "resume" | "edit";

export interface GameChange<G extends GameTypes> {
  readonly cause: Cause;
  readonly cursor: number;
  readonly eventCount: number;
  readonly live: boolean;
  /** The event, where one was played. */
  readonly event?: G["event"];
}

export interface GameOver<G extends GameTypes> {
  readonly snapshot: G["snapshot"];
  readonly recording: Recording<G>;
  /** The kinds of help that the player had, if they had any. */
  readonly help?: readonly Help[];
}

/** A DOM event for the host. */
export type HostEvent<G extends GameTypes> =
  | { readonly name: "game-change"; readonly detail: GameChange<G> }
  | { readonly name: "game-over"; readonly detail: GameOver<G> }
  | { readonly name: "game-moment"; readonly detail: Moment }
  | { readonly name: "game-hint"; readonly detail: null }
  | { readonly name: "game-error"; readonly detail: Problem };

export type Cmd<G extends GameTypes> =
  | { readonly type: "emit"; readonly event: HostEvent<G> }
  | HistoryCmd<G>
  /** From now on, the history reads its games under these rules. */
  | { readonly type: "useRules"; readonly game: Game<G> }
  | { readonly type: "saveFile"; readonly name: string; readonly text: string }
  | { readonly type: "warn"; readonly text: string };

export const emit = <G extends GameTypes>(event: HostEvent<G>): Cmd<G> => ({ type: "emit", event });

export const gameChange = <G extends GameTypes>(
  { cursor, timeline }: Playthrough<G>,
  cause: Cause,
  event?: G["event"],
): Cmd<G> => {
  const [eventCount, live] = [timeline.length, cursor === timeline.length];
  return emit({
    name: "game-change",
    detail: { cause, cursor, eventCount, live, ...(event && { event }) },
  });
};
