// All that the player can do besides playing. A button and its key come from one entry here.

import type { GameTypes } from "../../core/game/game.js";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { isUnderWay } from "../../core/session/clock.js";
import { solverRunOf } from "../../core/session/findings.js";
import type { Msg } from "../../core/session/messages.js";
import { playthroughOf } from "../../core/session/model.js";
import { isPiloting, pilotControl } from "../../core/session/pilot.js";
import { offers } from "../../core/session/settings.js";
import { download } from "../../effects/download.js";
import type { Intent, Props } from "./props.js";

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

type GameAction<G extends GameTypes> = Action<Intent<G>>;

/** An action that does not apply just now is left as a gap. */
type Actions<G extends GameTypes> = readonly (GameAction<G> | false | undefined)[];

const historyActions = <G extends GameTypes>({ model, say }: Props<G>): Actions<G> => {
  const playthrough = playthroughOf(model);
  const { clock } = model.declared.game;
  const idle = !playthrough?.cursor;
  return [
    { control: "new", label: say.newGame, key: "n", msg: { type: "newGame" } },
    { control: "restart", label: say.restart, key: "r", msg: { type: "restart" } },
    clock && {
      control: "undo",
      label: say.rewind,
      key: "b",
      msg: { type: "rewind" },
      hold: [{ type: "rewindKeyDown" }, { type: "rewindKeyUp" }],
      place: "beside",
      idle,
    },
    {
      control: "undo",
      label: say.undo,
      key: "u",
      msg: { type: "undo" },
      place: clock ? undefined : "beside",
      idle: idle && !playthrough?.restarted,
    },
    {
      control: "undo",
      label: say.redo,
      key: "y",
      msg: { type: "redo" },
      idle: !playthrough || (!playthrough.undone && !playthrough.restarted && isLive(playthrough)),
    },
    { control: "save", label: say.save, key: "s", msg: { type: "save" } },
    { control: "save", label: say.load, key: "l", msg: { type: "load" } },
    // At first the notice has this button.
    model.keeping.earlier === "inMenu" && {
      control: "new",
      label: say.bringBack,
      msg: { type: "bringBack" },
    },
    { control: "history", label: say.earlierGames, msg: { type: "openHistory" } },
    { control: "files", label: say.download, msg: { type: "download" }, place: "downloads" },
  ];
};

const raceActions = <G extends GameTypes>({ model, say }: Props<G>): Actions<G> => {
  const playthrough = playthroughOf(model);
  const { game, hasSolver } = model.declared;
  if (!game.score || !playthrough || !isOver(playthrough)) return [];
  // A solver that has to guess plays no whole game, so it leaves no run to race.
  const hasRun = hasSolver && !solverRunOf(model)?.solution.isGuess;
  return [
    { control: "race", label: say.raceRun, msg: { type: "raceRun" } },
    hasRun && { control: "race", label: say.raceAutopilot, msg: { type: "raceSolver" } },
  ];
};

const solverActions = <G extends GameTypes>({ model, say, context }: Props<G>): Actions<G> => {
  if (!model.declared.hasSolver) return [];
  const playthrough = playthroughOf(model);
  const idle = !playthrough || isOver(playthrough);
  const control = pilotControl(model);
  const pressed = model.declared.game.clock ? model.pilot !== "off" : isPiloting(model);
  const warns = say.beforeHint && !idle && model.notice?.key !== "beforeHint";
  const ask = (type: "hint" | "startPilot"): Msg<G> => ({ type: warns ? "warnOfHint" : type });
  const label = model.declared.game.clock ? say.autopilot : say.showMe;
  const msg = pressed ? ({ type: "stopPilot" } as const) : ask("startPilot");
  const pilot = { control, label, msg, idle: idle && !pressed, pressed };
  if (model.declared.game.clock) return [pilot];
  const isReviewing = context?.review?.some(({ index }) => index === context.cursor);
  const isMain = !isReviewing && !pressed && !(playthrough && idle);
  return [
    isReviewing && { control, label: say.tryFromHere, msg: { type: "playOn" }, place: "main" },
    {
      control,
      label: say.hint,
      key: "h",
      msg: ask("hint"),
      idle,
      place: isMain ? "main" : undefined,
    },
    pilot,
  ];
};

const ownActions = <G extends GameTypes>({ definition, context }: Props<G>): Actions<G> =>
  ((context && definition.actions?.(context)) ?? []).map((action) => {
    if ("run" in action)
      return { ...action, control: "any", key: action.key?.toLowerCase(), msg: action.run };
    const msg = (): void => {
      const { name, text } = action.file();
      download(name, text);
    };
    return { control: "files", label: action.label, place: "downloads", msg };
  });

/** The keys that a game uses, in lower case. One that is named by its place counts as that letter. */
export const ownKeys = <G extends GameTypes>({ definition }: Props<G>): readonly string[] =>
  Object.keys({ ...definition.keys, ...definition.held, ...definition.local?.keys }).map((key) =>
    key.toLowerCase().replace(/^key/, ""),
  );

/** The toolbar and the menu, as far as the host offers them. A game's own keys come before theirs. */
export const actionsOf = <G extends GameTypes>(props: Props<G>): readonly GameAction<G>[] => {
  const { model, say, definition } = props;
  const taken = ownKeys(props);
  const isTaken = (key = ""): boolean =>
    taken.includes(key) || (key.length === 1 && definition.typed !== undefined);
  const all: Actions<G> = [
    ...raceActions(props),
    ...historyActions(props),
    ...solverActions(props),
    ...ownActions(props),
    definition.sounds && {
      control: "sound",
      label: say.sound,
      msg: { type: "toggleSound" },
      pressed: model.settings.sound,
    },
  ];
  return all.flatMap((action) => {
    if (!action || !offers(model.settings, action.control ?? "")) return [];
    return isTaken(action.key) ? { ...action, key: undefined } : action;
  });
};

/** What Space does: start or pause a clock, and after the end, play again by any control that is on. */
export const startAction = <G extends GameTypes>({
  model,
  say,
}: Props<G>): Action<Msg<G>> | undefined => {
  const playthrough = playthroughOf(model);
  const { settings } = model;
  if (playthrough && isOver(playthrough)) {
    if (offers(settings, "new")) return { label: say.playAgain, msg: { type: "newGame" } };
    return offers(settings, "restart")
      ? { label: say.playAgain, msg: { type: "restart" } }
      : undefined;
  }
  if (!model.declared.game.clock || settings.readonly) return undefined;
  const label = isUnderWay(model) ? say.pause : playthrough?.cursor ? say.resume : say.start;
  return { label, msg: { type: "resumeOrPause" } };
};

/** What Escape does, while the solver is playing. The main button then says so, and does the same. */
export const stopAction = <G extends GameTypes>({
  model,
  say,
}: Props<G>): Action<Msg<G>> | undefined => {
  if (!isPiloting(model) || model.settings.readonly) return undefined;
  const label = model.declared.game.clock ? say.stopAutopilot : say.stopShowing;
  return { label, msg: { type: "stopPilot" } };
};
