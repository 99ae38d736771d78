import { isOver } from "../game.js";
import type { Problem, Result } from "../problem.js";
import { isLive } from "../program/line.js";
import type { Cmd as SharedCmd, Model as Shared, Msg as SharedMsg } from "../program/model.js";
import type { Timeline } from "../timeline.js";
import type { Options } from "./deal.js";
import type { Direction } from "./field.js";
import { tickMsOf, type SnakePit } from "./game.js";
import type { Ghost } from "./ghost.js";
import type { Event, State } from "./rules.js";
import type { Setup } from "./setup.js";

export interface Played extends SnakePit {
  readonly options: Options;
}

export interface Handling {
  readonly steerOn?: "keydown" | "keyup";
  readonly clock?: "auto" | "manual";
  readonly autopilot?: boolean;
}

/** The autopilot's plan: the direction for each tick from `firstTick` on. */
export interface Route {
  readonly firstTick: number;
  readonly directions: readonly Direction[];
}

/** The host's `ghost` (a URL or a recording), or a run that the player asked to race. */
export type GhostSource =
  | { readonly from: "host"; readonly value: unknown }
  | { readonly from: "run"; readonly timeline: Timeline<SnakePit> };

export interface Play {
  readonly event: Event;
  readonly times?: number;
}

export interface Model {
  readonly shared: Shared<Played>;
  readonly handling: Handling;
  readonly route?: Route;
  /** Ticks that a host dispatched while the autopilot was planning, and its events since. */
  readonly owed: readonly Play[];
  readonly ghost?: Ghost;
  /** A ghost that is on its way; the autopilot's has first to be flown. */
  readonly coming?: GhostSource | { readonly from: "autopilot"; readonly setup: Setup };
}

export type Msg =
  | SharedMsg<Played>
  | { readonly type: "steer"; readonly direction: Direction }
  | { readonly type: "startOrPause" | "toggleAutopilot" | "raceRun" | "raceAutopilot" }
  | { readonly type: "planned"; readonly directions: readonly Direction[] }
  | { readonly type: "flown"; readonly timeline: Timeline<SnakePit> }
  | { readonly type: "ghostLoaded"; readonly ghost: Result<Ghost> }
  | { readonly type: "jobFailed"; readonly problem: Problem };

export type Cmd = SharedCmd<Played>;

/** Long work that the model is waiting for. It is cancelled when the model no longer names it. */
export type Job =
  | { readonly type: "level"; readonly seed: string; readonly options: Options }
  | { readonly type: "plan"; readonly state: State }
  | { readonly type: "ghost"; readonly setup: Setup };

export const isManual = ({ handling }: Model): boolean => handling.clock === "manual";

/** Whether the game is under way, as the player sees it: playing, live and not held. */
export const isUnderWay = (model: Model): boolean => {
  const { line, pending, settings } = model.shared;
  if (!line || pending || settings.readonly) return false;
  return line.state.status === "playing" && isLive(line) && (!line.held || isManual(model));
};

export const nextOnRoute = ({ route, shared }: Model): Direction | undefined =>
  route && shared.line && route.directions[shared.line.state.ticks - route.firstTick];

export const isPlanning = (model: Model): boolean => {
  const { line, pending } = model.shared;
  if (!model.handling.autopilot || !line || pending) return false;
  return isLive(line) && !isOver(line.state.status) && !nextOnRoute(model);
};

/** The time between ticks, while the element's own clock should run. */
export const clockMs = (model: Model): number | undefined => {
  const { line } = model.shared;
  const runs = line && isUnderWay(model) && !isManual(model) && !isPlanning(model);
  return runs ? tickMsOf(line.timeline.setup) : undefined;
};

/** The ghost after so many ticks: by default, as many as the player has had. */
export const ghostState = ({ ghost, shared: { line } }: Model, ticks?: number): State | undefined =>
  line && ghost?.at(line.timeline.setup, ticks ?? line.state.ticks);

export const jobOf = (model: Model): Job | undefined => {
  const { line, pending, options } = model.shared;
  if (pending?.type === "deal") return { type: "level", seed: pending.seed, options };
  if (model.coming?.from === "autopilot") return { type: "ghost", setup: model.coming.setup };
  return line && isPlanning(model) ? { type: "plan", state: line.state } : undefined;
};
