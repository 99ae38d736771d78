// All that goes into a session, and what comes out. The player, the host, the timers and every
// feature send the same actions, and all of them see the same changes.

import type { ElementDeclaration } from "../element/declaration.js";
import type { GameChangeCause, HostEvent } from "../element/host-events.js";
import type { Attributes } from "../game/attributes.js";
import type { GameEvent } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { ProgressMsg } from "../game/work.js";
import type { Actor } from "../log/help.js";
import type { Line } from "../log/line.js";
import type { TreeEdit } from "../log/tree-edits.js";
import type { OpenRefusal } from "../log/tree-file.js";
import type { Tree } from "../log/tree.js";
import type { FailedPlay, Session, ShownStep } from "./session.js";

/** Asks one feature to do or find something, as in `{ feature: "history", name: "save" }`. */
export interface FeatureCommand {
  readonly feature: string;
  readonly name: string;
  readonly argument?: string;
}

/** Says what game is wanted. The sources that might have it are tried in order, outside the core. */
export interface LoadRequest {
  /** A game that has been asked for by name. It comes before any that the attributes lead to. */
  readonly query?: FeatureCommand;
  /** The attributes that have changed since the last game came. */
  readonly changed?: readonly string[];
  /** Whether this is the element's first game. */
  readonly isFirst?: boolean;
  /** Deal a board if no source has a game: from the element's `seed`, or else at random. */
  readonly deal?: "seeded" | "random";
}

/** A game that a source has found. */
export interface GameArrival {
  readonly tree: Tree;
  readonly cause: Extract<GameChangeCause, "deal" | "open" | "load" | "resume">;
  /** Whether someone asked for another game, as opposed to its following from the attributes. */
  readonly isChosen?: boolean;
  /** Whether a later source may replace it with a game that went on from it. */
  readonly mayResume?: boolean;
  /** The message to show. */
  readonly notice?: string;
}

/** `clock.ts` describes each of these. A "beat" is one step of a countdown or a rewind. */
export type ClockCommand =
  | ("playOn" | "resume" | "pause" | "toggle" | "hold" | "suspend")
  | ("rewind" | "holdRewind" | "releaseRewind" | "beat");

/** These are ignored while there is no game to play. */
export type BoardAction =
  | {
      readonly type: "play";
      readonly event: GameEvent;
      readonly by: Actor;
      readonly times?: number;
    }
  /** A move that the player makes on purpose, which also sets a stopped clock going. */
  | { readonly type: "input"; readonly event: GameEvent }
  /** Sets an actor's plan or, with no events, withdraws it. */
  | { readonly type: "plan"; readonly by: Actor; readonly events?: readonly GameEvent[] }
  | { readonly type: "seek"; readonly index: number }
  /** Takes back the last move or, with `to`, every event from that index on. */
  | { readonly type: "undo"; readonly to?: number }
  /** "toEnd" goes to the head or, from there, to the finished line that this one was forked from. */
  | { readonly type: "redo" | "toEnd" }
  | { readonly type: "restart"; readonly notes?: Line["notes"] }
  | { readonly type: "clock"; readonly command: ClockCommand }
  | { readonly type: "edit"; readonly edit: TreeEdit };

export type Action =
  | BoardAction
  | { readonly type: "configure"; readonly attributes: Attributes }
  /** Takes another declaration, with the game in sight as its rules play it, if they can. */
  | { readonly type: "declare"; readonly declaration: ElementDeclaration; readonly tree?: Tree }
  | { readonly type: "load"; readonly request: LoadRequest }
  | ProgressMsg
  /** Ends a load. With no arrival, the game that was on the board stays. */
  | { readonly type: "open"; readonly arrival?: GameArrival }
  /** Shows one of the element's messages or, with no key, clears the notice. */
  | { readonly type: "notify"; readonly key?: string }
  | { readonly type: "failed"; readonly problem: OpenRefusal; readonly failedPlay?: FailedPlay }
  /** Sets the warning or, with no problem, clears it. */
  | { readonly type: "warn"; readonly problem?: Problem }
  | { readonly type: "inspect"; readonly isInspected: boolean }
  /** Draws a step on the way to the real position or, with none, that position. */
  | { readonly type: "show"; readonly step?: ShownStep }
  /** The person whom the cover names has taken the device. */
  | { readonly type: "uncover" }
  /** The player's attention has left the element, perhaps for good. */
  | { readonly type: "away" };

/** The result of one action. */
export interface Change {
  readonly type: "change";
  readonly action: Action;
  readonly before: Session;
  readonly session: Session;
  /** What the host is to hear of it, in order. */
  readonly events: readonly HostEvent[];
}

export const clockCommandAction = (command: ClockCommand): Action => ({ type: "clock", command });

export const notify = (key?: string): Action => ({ type: "notify", key });

export const edit = (treeEdit: TreeEdit): Action => ({ type: "edit", edit: treeEdit });

export const loadFromFeatureAction = (
  feature: string,
  name: string,
  argument?: string,
): Action => ({
  type: "load",
  request: { query: { feature, name, argument } },
});

/** The game's own events that a change has added to the log. */
export const eventsPlayedIn = ({ events }: Change): readonly GameEvent[] =>
  events.flatMap((each) => (each.name === "game-change" && each.detail.event) || []);

/** Whether a change has gone to another position, or another game, in some way other than by playing. */
export const hasJumpedToPosition = ({ events }: Change): boolean =>
  events.some((each) => each.name === "game-change" && each.detail.cause !== "play");
