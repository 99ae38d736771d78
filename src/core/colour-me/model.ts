import { isOver } from "../game.js";
import type { Problem, Result } from "../problem.js";
import type { Cmd as SharedCmd, Model as Shared, Msg as SharedMsg } from "../program/model.js";
import { offers } from "../program/settings.js";
import type { Timeline } from "../timeline.js";
import { CLASSIC, type Options } from "./deal.js";
import type { ColourMe } from "./game.js";
import type { Review } from "./review.js";
import { status, type State } from "./rules.js";
import type { Setup, Size } from "./setup.js";
import type { Solution } from "./solver/solve.js";

/** An element's options: those of a deal, or else a number of turns to add to par. */
export interface ElementOptions extends Options {
  readonly overPar?: number;
}

export interface Played extends ColourMe {
  readonly options: ElementOptions;
}

export interface Look {
  readonly palette?: "accessible" | "classic";
  readonly symbols?: "on" | "off";
}

export interface Model {
  readonly shared: Shared<Played>;
  readonly look: Look;
  /** What the solver has found for positions of this board, by their cells. */
  readonly solutions: ReadonlyMap<string, Solution>;
  /** Asked for at the position on show, and dropped when that changes. */
  readonly help?: "hint" | "show";
  readonly review?: { readonly timeline: Timeline<Played>; readonly moves: Review };
  /** Set when the solver could not be loaded, so that it is tried again only on request. */
  readonly solverMissing?: boolean;
}

export type Msg =
  | SharedMsg<Played>
  | { readonly type: "hint" | "show" | "showNext" | "downloadPosition" | "downloadBoard" }
  | { readonly type: "solved"; readonly cells: string; readonly solution: Solution }
  | { readonly type: "dealtAtPar"; readonly seed: string; readonly deal: Result<ParDeal> }
  | { readonly type: "reviewed"; readonly timeline: Timeline<Played>; readonly moves: Review }
  | { readonly type: "jobFailed"; readonly problem: Problem };

export type Cmd = SharedCmd<Played>;

export interface ParDeal {
  readonly setup: Setup;
  readonly solution: Solution;
}

/** Long work that the model is waiting for. It is cancelled when the model no longer names it. */
export type Job =
  | { readonly type: "deal"; readonly seed: string; readonly options: ElementOptions }
  | { readonly type: "solve"; readonly position: Setup }
  | { readonly type: "review"; readonly timeline: Timeline<Played> };

/** The board's size or, while the first is on its way, the size that it will most likely have. */
export const sizeOf = ({ shared: { line, options } }: Model): Size =>
  line?.timeline.setup ?? {
    rows: options.rows ?? CLASSIC.rows,
    cols: options.cols ?? CLASSIC.cols,
    colours: options.colours ?? CLASSIC.colours,
  };

export const advises = ({ shared }: Model): boolean => offers(shared.settings, "hint");

export const parOf = (model: Model): Solution | undefined => {
  const { line } = model.shared;
  return line && advises(model) ? model.solutions.get(line.timeline.setup.cells) : undefined;
};

export const hintOf = (model: Model): Solution | undefined => {
  const { line } = model.shared;
  return line && model.help ? model.solutions.get(line.state.position.cells) : undefined;
};

export const reviewOf = (model: Model): Review | undefined =>
  advises(model) && model.review?.timeline === model.shared.line?.timeline
    ? model.review?.moves
    : undefined;

export type Prospect = "winnable" | "unwinnable" | "unknown";

export const prospectOf = ({ moves, lowerBound }: Solution, turns: number): Prospect =>
  moves.length <= turns ? "winnable" : lowerBound > turns ? "unwinnable" : "unknown";

export const isPlaying = (state: State): boolean => !isOver(status(state));

/** The most urgent first. Par waits for a move, so a page that nobody plays loads no solver. */
export const jobOf = (model: Model): Job | undefined => {
  const { line, pending, options } = model.shared;
  if (pending?.type === "deal") return { type: "deal", seed: pending.seed, options };
  if (!line || pending || !advises(model) || model.solverMissing) return undefined;
  const { timeline, state } = line;
  if (model.help && !hintOf(model)) return { type: "solve", position: state.position };
  if (timeline.length === 0) return undefined;
  if (!parOf(model)) return { type: "solve", position: timeline.setup };
  return isPlaying(timeline.end) || reviewOf(model) ? undefined : { type: "review", timeline };
};
