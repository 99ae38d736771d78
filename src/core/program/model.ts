import type { Attributes } from "../game/attributes.js";
import type { GameTypes, Moment } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import type { Playthrough } from "../log/playthrough.js";
import type { Recording } from "../log/recording.js";
import * as Clock from "./clock.js";
import * as Interlude from "./interlude.js";
import type * as Loading from "./loading.js";
import type { Notice, Notify } from "./notice.js";
import type * as Playing from "./playing.js";
import type * as Previous from "./previous.js";
import type * as Saving from "./saving.js";
import type { Settings } from "./settings.js";
import type { Source, Wishes } from "./sources.js";
import type { Failed, Message } from "./step.js";

/** The model of every game's element: what the host has asked for, and one field for each reducer. */
export interface Model<G extends GameTypes> {
  /** These two are absent until the element is first configured. */
  readonly attributes?: Attributes;
  readonly wishes?: Wishes<G>;
  readonly settings: Settings;
  readonly options: G["options"];
  readonly loading: Loading.Model<G>;
  readonly playthrough?: Playthrough<G>;
  /** The move that led to the position on show, if it has just been played. */
  readonly move?: Playing.Move<G>;
  readonly previous: Previous.Model<G>;
  readonly clock: Clock.Model;
  readonly interlude?: Interlude.Model;
  readonly saving: Saving.Model<G>;
  readonly notice?: Notice;
}

export type Msg<G extends GameTypes> =
  | Playing.Msg<G>
  | Clock.Msg<G>
  | Interlude.Msg
  | Loading.Msg<G>
  | Saving.Msg<G>
  | Failed
  | Notify
  /** `external` names a source that the wrapping program will answer for. */
  | { readonly type: "configure"; readonly attributes: Attributes; readonly external?: unknown }
  /** The player's own event, which also sets a held clock going. */
  | { readonly type: "input"; readonly event: G["event"] }
  | {
      readonly type:
        "newGame" | "bringBack" | "load" | "download" | "away" | "resumeOrPause" | "toggleSound";
    }
  /** A host's `open` is done at once. A file that the player has chosen is replayed in slices. */
  | { readonly type: "open" | "fileChosen"; readonly text: Result<string> };

export interface GameChange<G extends GameTypes> {
  readonly cause: Playing.Cause;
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
export type HostEvent<G extends GameTypes> =
  | { readonly name: "game-change"; readonly detail: GameChange<G> }
  | { readonly name: "game-over"; readonly detail: GameOver<G> }
  | { readonly name: "game-moment"; readonly detail: Moment }
  | { readonly name: "game-hint"; readonly detail: null }
  | { readonly name: "game-error"; readonly detail: Problem };

export type Cmd<G extends GameTypes> =
  | Saving.ReadSlot
  | Saving.WriteSlot
  | { readonly type: "saveFile"; readonly name: string; readonly text: string }
  | { readonly type: "warn"; readonly text: string }
  | { readonly type: "emit"; readonly event: HostEvent<G> }
  /** The messages that wait in the runtime's queue were meant for a game that is not coming. */
  | { readonly type: "dropPostponed" };

/** The source that is being waited for. */
export const pendingSource = <G extends GameTypes>({ loading }: Model<G>): Source<G> | undefined =>
  loading.sources[0];

/** The player has no say in a read-only game, nor in one that has yet to arrive. */
export const takesInput = <G extends GameTypes>(model: Model<G>): boolean =>
  !model.settings.readonly && !pendingSource(model);

/** The player can give up waiting for a game, and have another. */
export const accepts = <G extends GameTypes>(model: Model<G>, { type }: Message): boolean =>
  takesInput(model) ||
  (!model.settings.readonly && ["newGame", "load", "bringBack"].includes(type));

/** Straight after a restart, what undo takes back is the restart. */
export const undoesRestart = <G extends GameTypes>({ previous, playthrough }: Model<G>): boolean =>
  previous.isOnOffer === true && playthrough?.undone !== undefined && playthrough.cursor === 0;

export const ignoresMoves = <G extends GameTypes>({ clock, interlude }: Model<G>): boolean =>
  clock === "suspended" || interlude?.is === "rewinding";

export const isManual = <G extends GameTypes>({ settings }: Model<G>): boolean =>
  settings.clock === "manual";

/** Whether a game with a clock is running, as the player sees it. */
export const isUnderWay = <G extends GameTypes>(model: Model<G>): boolean =>
  (model.clock === "released" || (isManual(model) && model.clock === "held")) &&
  takesInput(model) &&
  model.playthrough !== undefined &&
  Clock.isTicking(model.playthrough);

/** The time between ticks, while the element's own clock should run. */
export const tickMs = <G extends GameTypes>(model: Model<G>): number | undefined => {
  const timeline = model.playthrough?.timeline;
  const runs = isUnderWay(model) && !isManual(model) && !model.interlude;
  return runs ? timeline?.game.clock?.tickMs(timeline.setup) : undefined;
};

export const beatMs = <G extends GameTypes>({
  interlude,
  playthrough,
}: Model<G>): number | undefined => {
  const timeline = playthrough?.timeline;
  return Interlude.beatMs(interlude, timeline?.game.clock?.tickMs(timeline.setup) ?? 0);
};
