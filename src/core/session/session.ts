// The state that every game's element has: its board, its clock, and who may move.

import type { ElementDeclaration } from "../element/declaration.js";
import type { HostEvent } from "../element/host-events.js";
import { defaultSettings, type Settings } from "../element/settings.js";
import type { Attributes } from "../game/attributes.js";
import type { Game, GameEvent, Moment } from "../game/game.js";
import { assertValid, type Problem } from "../game/problem.js";
import type { Actor } from "../log/help.js";
import type { Seats } from "../log/seats.js";
import type { DivergedRecording } from "../log/tree-file.js";
import type { Run } from "../log/events.js";
import type { Tree } from "../log/tree.js";
import type { LoadRequest } from "./actions.js";
import type { Step } from "./step.js";

export type Board = { readonly is: "empty" } | LoadingBoard | ReadyBoard;

/** A game is on its way. Until it comes, the player can only ask for another. */
export interface LoadingBoard {
  readonly is: "loading";
  readonly request: LoadRequest;
  /** The share of its log that has been replayed, once that has taken a while. */
  readonly progress?: number;
  /** The game that was on the board. It stays in sight, and play goes back to it if none comes. */
  readonly tree?: Tree;
}

export interface ReadyBoard {
  readonly is: "ready";
  readonly tree: Tree;
  readonly clock: Clock;
  /** The move that led to the position on show, if it has just been played. */
  readonly move?: PlayedMove;
  readonly plan?: Plan;
}

/** In a game of turns the clock is only ever stopped or suspended. */
export type Clock =
  | { readonly is: "stopped" }
  | { readonly is: "running" }
  | { readonly is: "countingIn"; readonly left: number }
  /** It goes back `left` more ticks, or further for as long as its key is held. */
  | { readonly is: "rewinding"; readonly left: number; readonly isHeld: boolean }
  /** Play has been stopped from outside, and the player's moves are ignored until it is resumed. */
  | { readonly is: "suspended" };

/** What has just been played live. Sound and motion follow from it. */
export interface PlayedMove {
  readonly event: GameEvent;
  readonly before: unknown;
  readonly moments: readonly Moment[];
  readonly endsGame: boolean;
}

/** Events that someone means to play from the position on show. `plan.ts` says how ticks play them. */
export interface Plan {
  readonly by: Actor;
  readonly events: readonly GameEvent[];
  /** How many of them have been played. */
  readonly played: number;
  /** Ticks that came after the plan had run out, and that wait for more of it. */
  readonly waitingTicks?: number;
}

/** An event that made the rules throw, and so is in no log, with the game in which it was played at the cursor. */
export interface FailedPlay {
  readonly tree: Tree;
  readonly run: Run<GameEvent>;
}

/** The text under the board: the key of one of the element's `messages`, or a problem. */
export interface Notice {
  readonly key?: string;
  readonly problem?: Problem;
  readonly failedPlay?: FailedPlay;
  /** It flips with each notice, so that a screen reader announces the same notice a second time. */
  readonly again: boolean;
}

/** The board is still on its way to the real position. The figures, the result, sounds and the computer wait for it. */
export interface ShownStep {
  readonly state: unknown;
  /** The move that it is a part of, if that has just been played live. */
  readonly move?: PlayedMove;
  /** The board and its holder as they were before the move. */
  readonly from: Pick<InPlay, "board" | "holder">;
}

export interface Session {
  readonly declaration: ElementDeclaration;
  /** As the host last gave them. There are none until the element is first configured. */
  readonly attributes?: Attributes;
  readonly settings: Settings;
  readonly options: object;

  readonly board: Board;
  /** Who plays each seat from now on. */
  readonly seats: Seats;
  /** The seat of the person who has the device, where several share it in a game with `playerView`. */
  readonly holder?: number;

  readonly step?: ShownStep;

  readonly notice?: Notice;
  /** A problem that stays on show for as long as it lasts, whatever the notice says. */
  readonly warning?: Problem;
  /** The last recording that was refused for its checks, until play goes on without it. */
  readonly drifted?: DivergedRecording;
  /** Whether something is showing all of the board's lines, and not only the current one. */
  readonly isInspected?: boolean;
}

/** A session that has a game to play. Most of the update works on this. */
export interface InPlay extends Session {
  readonly board: ReadyBoard;
}

export type SessionStep<S extends Session = Session> = Step<S, HostEvent>;

export const STOPPED_CLOCK: Clock = { is: "stopped" };
export const RUNNING_CLOCK: Clock = { is: "running" };

export const newSession = (declaration: ElementDeclaration): Session => ({
  declaration,
  settings: defaultSettings(declaration.settings),
  options: assertValid(declaration.game.decodeOptions({})),
  board: { is: "empty" },
  seats: [],
});

export const isInPlay = (session: Session): session is InPlay => session.board.is === "ready";

export const withBoard = (session: InPlay, changes: Partial<ReadyBoard>): InPlay => ({
  ...session,
  board: { ...session.board, ...changes },
});

/** The game that is in sight, even if another is on its way. */
export const treeOf = ({ board }: Session): Tree | undefined =>
  board.is === "empty" ? undefined : board.tree;

/** The session as the player has been shown it so far. */
export const asShown = (session: Session): Session =>
  session.step ? { ...session, ...session.step.from } : session;

/** The rules that the game in sight is played under. A game from an earlier release keeps that release's. */
export const rulesOf = (session: Session): Game =>
  treeOf(session)?.timeline.game ?? session.declaration.game;

export const clockOf = ({ board }: Session): Clock =>
  board.is === "ready" ? board.clock : STOPPED_CLOCK;

export const justPlayedMove = ({ board }: Session): PlayedMove | undefined =>
  board.is === "ready" ? board.move : undefined;

export const planOf = ({ board }: Session): Plan | undefined =>
  board.is === "ready" ? board.plan : undefined;

export const pendingLoadOf = ({ board }: Session): LoadRequest | undefined =>
  board.is === "loading" ? board.request : undefined;

/** The player's input is ignored in a read-only game, and while a game is loading. */
export const takesInput = (session: Session): boolean =>
  !session.settings.readonly && isInPlay(session);
