import { choiceAttribute, type Decoded } from "../game/attributes.js";
import { isEnd } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { JobFailed } from "../game/work.js";
import type { Timeline } from "../log/timeline.js";
import * as Shared from "../program/model.js";
import { offers } from "../program/settings.js";
import type * as Advice from "./advice.js";
import type { ColourMe } from "./game.js";
import type { ColourMeAtPar } from "./par.js";
import type { Setup, Size } from "./setup.js";

export const ownSettings = {
  /** The set of colours. */
  palette: choiceAttribute("accessible", "classic"),
  /** Whether each colour has a symbol. */
  symbols: choiceAttribute("on", "off"),
};

export interface Model {
  readonly shared: Shared.Model<ColourMeAtPar>;
  readonly settings: Decoded<typeof ownSettings>;
  readonly advice: Advice.Model;
  /** The host's own symbol for each colour. */
  readonly artwork: readonly (Artwork | undefined)[];
}

export type Artwork = { readonly text: string } | { readonly url: string };

export interface ParDeal {
  readonly setup: Setup;
  readonly solution: Advice.Solution;
}

export type Msg =
  | Shared.Msg<ColourMeAtPar>
  | (Advice.Msg & { readonly type: "solved" | "reviewed" })
  | JobFailed
  | { readonly type: "artwork"; readonly artwork: Model["artwork"] }
  | { readonly type: "hint" | "show" | "showNext" | "downloadPosition" | "downloadBoard" }
  | { readonly type: "dealtAtPar"; readonly deal: Result<ParDeal> };

export type Cmd = Shared.Cmd<ColourMeAtPar>;

/** Long work that the model is waiting for. It is cancelled when the model no longer names it. */
export type Job =
  | { readonly type: "deal"; readonly seed: string; readonly options: ColourMeAtPar["options"] }
  | { readonly type: "solve"; readonly position: Setup }
  | { readonly type: "review"; readonly timeline: Timeline<ColourMe> };

/** The board's size or, while the first is on its way, the size that it will most likely have. */
export const sizeOf = ({ shared }: Model): Size =>
  shared.playthrough?.timeline.setup ?? shared.options;

export const advises = ({ shared }: Model): boolean => offers(shared.settings, "hint");

export const parOf = (model: Model): Advice.Solution | undefined => {
  const setup = model.shared.playthrough?.timeline.setup;
  return setup && advises(model) ? model.advice.solutions.get(setup.cells) : undefined;
};

export const hintOf = ({ shared: { playthrough }, advice }: Model): Advice.Solution | undefined =>
  playthrough && advice.help && advice.solutions.get(playthrough.state.position.cells);

export const reviewOf = (model: Model): readonly Advice.ReviewedMove[] | undefined => {
  const { review } = model.advice;
  const isCurrent = review?.timeline === model.shared.playthrough?.timeline;
  return advises(model) && isCurrent ? review?.moves : undefined;
};

/** The move of the review that was made in the position on show. */
export const chosenMove = (model: Model): Advice.ReviewedMove | undefined =>
  reviewOf(model)?.find(({ index }) => index === model.shared.playthrough?.cursor);

/** The most urgent first. Par waits for a move, so a page that nobody plays loads no solver. */
export const jobOf = (model: Model): Job | undefined => {
  const { shared, advice } = model;
  const source = Shared.pendingSource(shared);
  if (source && "options" in source) {
    return { type: "deal", seed: source.seed ?? "", options: source.options };
  }
  if (!shared.playthrough || source || !advises(model) || advice.hasFailed) return undefined;
  const { timeline, state } = shared.playthrough;
  if (advice.help && !hintOf(model)) return { type: "solve", position: state.position };
  if (timeline.length === 0) return undefined;
  if (!parOf(model)) return { type: "solve", position: timeline.setup };
  const isDue = isEnd(timeline.game, timeline.end) && !reviewOf(model);
  return isDue ? { type: "review", timeline } : undefined;
};
