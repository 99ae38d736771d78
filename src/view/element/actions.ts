import type { GameTypes } from "../../core/game/game.js";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { isUnderWay, undoesRestart, type Model, type Msg } from "../../core/program/model.js";
import { offers, type Settings } from "../../core/program/settings.js";
import type { SharedMessages } from "./messages.js";

/** Something that the player can do. Its button and its key come from this one entry. */
export interface Action<M> {
  /** The word in `controls` that offers it. */
  readonly control?: string;
  readonly label: string;
  readonly msg: M;
  /** By default it is in the menu. */
  readonly place?: "main" | "beside" | "downloads";
  readonly key?: string;
  /** Where holding the key means more than pressing it: the messages for down and up. */
  readonly hold?: readonly [M, M];
  /** An idle action is dimmed but can be pressed, and then says why nothing happened. */
  readonly idle?: boolean;
  readonly pressed?: boolean;
}

/** An action that does not apply just now is left as a gap. */
export type Actions<M> = readonly (Action<M> | false | undefined)[];

type Named = "newGame" | "restart" | "undo" | "redo" | "rewind" | "save" | "load" | "bringBack";

export const offered = <M>(settings: Settings, actions: Actions<M>): readonly Action<M>[] =>
  actions.flatMap((action) => (action && offers(settings, action.control ?? "") ? action : []));

export const sharedActions = <G extends GameTypes>(
  model: Model<G>,
  say: SharedMessages,
  keys: Partial<Record<Named, string>>,
): Actions<Msg<G>> => {
  const { playthrough, previous } = model;
  const clock = playthrough?.timeline.game.clock;
  const action = (
    control: string,
    type: Named,
    more?: Partial<Action<Msg<G>>>,
  ): Action<Msg<G>> => ({ control, label: say[type], key: keys[type], msg: { type }, ...more });
  const idle = !playthrough?.cursor;
  return [
    action("new", "newGame"),
    action("restart", "restart"),
    clock &&
      action("undo", "rewind", {
        place: "beside",
        idle,
        hold: [{ type: "rewindKeyDown" }, { type: "rewindKeyUp" }],
      }),
    action("undo", "undo", {
      place: clock ? undefined : "beside",
      idle: idle && !undoesRestart(model),
    }),
    action("undo", "redo", { idle: !playthrough || (!playthrough.undone && isLive(playthrough)) }),
    action("save", "save"),
    action("save", "load"),
    // At first the notice has this button.
    previous.playthrough && !previous.isOnOffer && action("new", "bringBack"),
    { control: "files", label: say.download, msg: { type: "download" }, place: "downloads" },
  ];
};

/** What Space does: start or pause a clock, and after the end, play again by any control that is on. */
export const startAction = <G extends GameTypes>(
  model: Model<G>,
  say: SharedMessages,
  hasClock: boolean,
): Action<Msg<G>> | undefined => {
  const { playthrough, settings } = model;
  if (playthrough && isOver(playthrough)) {
    const label = say.playAgain;
    return offered<Msg<G>>(settings, [
      { control: "new", label, msg: { type: "newGame" } },
      { control: "restart", label, msg: { type: "restart" } },
    ])[0];
  }
  const label = isUnderWay(model) ? say.pause : playthrough?.cursor ? say.resume : say.start;
  return hasClock && !settings.readonly ? { label, msg: { type: "resumeOrPause" } } : undefined;
};
