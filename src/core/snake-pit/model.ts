import * as t from "io-ts";
import { choiceAttribute, flagAttribute, plainAttribute } from "../game/attributes.js";
import type { Decoded } from "../game/attributes.js";
import type { Result } from "../game/problem.js";
import type { JobFailed } from "../game/work.js";
import { isLive, isOver } from "../log/playthrough.js";
import * as Shared from "../program/model.js";
import * as Autopilot from "./autopilot.js";
import type { SnakePit } from "./game.js";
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
}

export type Msg =
  | Shared.Msg<SnakePit>
  | (Autopilot.Msg & { readonly type: "planned" })
  | JobFailed
  | { readonly type: "toggleAutopilot" | "raceRun" | "raceAutopilot" }
  | { readonly type: "ghostArrived"; readonly ghost: Result<Race.Ghost> };

export type Cmd = Shared.Cmd<SnakePit>;

/** Long work that the model is waiting for. It is cancelled when the model no longer names it. */
export type Job =
  | { readonly type: "plan"; readonly state: State }
  | { readonly type: "ghost"; readonly setup: Setup };

export const isPlanning = ({ shared, autopilot }: Model): boolean => {
  const { playthrough } = shared;
  if (!autopilot.isOn || !playthrough || Shared.pendingSource(shared)) return false;
  const hasRoute = Autopilot.nextOnRoute(autopilot, playthrough.state) !== undefined;
  return isLive(playthrough) && !isOver(playthrough) && !hasRoute;
};

/** The ghost after so many ticks: by default, as many as the player has had. */
export const ghostState = ({ race, shared }: Model, ticks?: number): State | undefined => {
  const ours = shared.playthrough;
  return ours && Race.ghostAt(race, ours.timeline.setup, ticks ?? ours.state.ticks);
};

export const jobOf = (model: Model): Job | undefined => {
  const { race, shared } = model;
  if (race.request?.from === "autopilot") return { type: "ghost", setup: race.request.setup };
  const state = shared.playthrough?.state;
  return state && isPlanning(model) ? { type: "plan", state } : undefined;
};
