import * as t from "io-ts";
import { choiceAttribute, flagAttribute, plainAttribute } from "../game/attributes.js";
import type { Decoded } from "../game/attributes.js";
import { isSameSetup } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { JobFailed } from "../game/work.js";
import { isLive, isOver } from "../log/playthrough.js";
import * as Shared from "../program/model.js";
import { offers } from "../program/settings.js";
import * as Autopilot from "./autopilot.js";
import { game, type SnakePit } from "./game.js";
import * as Race from "./race.js";
import type { State } from "./rules.js";
import type { Setup } from "./setup.js";

export const ownSettings = {
  /** When a key steers. */
  steerOn: choiceAttribute("keydown", "keyup"),
  /** The autopilot steers once the game is started. The attribute follows the button, and goes when the player steers. */
  autopilot: flagAttribute,
  /** A run to race, on its own setup: the URL of a recording or, as a property, a recording too. */
  ghost: plainAttribute(t.unknown),
};

export interface Model {
  readonly shared: Shared.Model<SnakePit>;
  readonly settings: Decoded<typeof ownSettings>;
  readonly autopilot: Autopilot.Model;
  readonly race: Race.Model;
  readonly par?: Par;
  /** The snake as it last ate in live play, for the apple's pop. */
  readonly eater?: State;
}

/** The ticks that the autopilot takes to win on a setup. There are none where it cannot. */
export interface Par {
  readonly setup: Setup;
  readonly ticks?: number;
}

export type Msg =
  | Shared.Msg<SnakePit>
  | (Autopilot.Msg & { readonly type: "planned" })
  | JobFailed
  | { readonly type: "timed"; readonly par: Par }
  | { readonly type: "toggleAutopilot" | "raceRun" | "raceAutopilot" }
  | { readonly type: "ghostArrived"; readonly ghost: Result<Race.Ghost> };

export type Cmd = Shared.Cmd<SnakePit>;

/** Long work that the model is waiting for. It is cancelled when the model no longer names it. */
export type Job =
  | { readonly type: "plan"; readonly state: State }
  | { readonly type: "ghost" | "par"; readonly setup: Setup };

export const isPlanning = ({ shared, autopilot }: Model): boolean => {
  const { playthrough } = shared;
  if (!autopilot.isOn || !playthrough || Shared.pendingSource(shared)) return false;
  const hasRoute = Autopilot.nextOnRoute(autopilot, playthrough.state) !== undefined;
  return isLive(playthrough) && !isOver(playthrough) && !hasRoute;
};

/** A ghost runs on no setup but its own. */
export const ghostOn = ({
  race: { ghost },
  shared: { playthrough },
}: Model): Race.Ghost | undefined =>
  playthrough?.rival ??
  (playthrough && ghost && isSameSetup(game, ghost.setup, playthrough.timeline.setup)
    ? ghost
    : undefined);

/** The ghost after so many ticks: by default, as many as the player has had. */
export const ghostState = (
  model: Model,
  ticks = model.shared.playthrough?.state.ticks ?? 0,
): State | undefined => {
  const ghost = ghostOn(model);
  return ghost && Race.ghostAt(ghost, ticks);
};

/** In ticks. */
export const parOf = ({ par, shared }: Model): number | undefined =>
  par?.setup === shared.playthrough?.timeline.setup ? par?.ticks : undefined;

/** Par waits for a win, so a game that nobody wins loads no autopilot. */
export const jobOf = (model: Model): Job | undefined => {
  const {
    race,
    par,
    shared: { playthrough, settings },
  } = model;
  if (race.request?.from === "autopilot") return { type: "ghost", setup: race.request.setup };
  if (!playthrough) return undefined;
  const {
    state,
    timeline: { setup },
  } = playthrough;
  if (isPlanning(model)) return { type: "plan", state };
  const isDue =
    state.status === "won" &&
    par?.setup !== setup &&
    setup.respawn === undefined &&
    offers(settings, "race");
  return isDue ? { type: "par", setup } : undefined;
};
