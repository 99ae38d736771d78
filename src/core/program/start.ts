import { isLeft, isRight } from "fp-ts/Either";
import { isNone, isSome, type Option } from "fp-ts/Option";
import { sameJson } from "../game.js";
import type { Result } from "../problem.js";
import { andThen } from "../step.js";
import { begin, beginOpened, openText } from "./begin.js";
import { dealtLine } from "./line.js";
import { report, stay } from "./model.js";
import type { Dealable, DealCause, Model, Next, Saved, Table } from "./model.js";
import { autosaveFailed, originOf, read } from "./saves.js";

// Where a game comes from. The first of these that is there decides it: `recording`,
// `src`, one that the wrapper brings, an autosave, the options. One that fails leaves a game in
// progress alone; with none in progress, the next is tried, so that there is always a game.

export const dealAfresh = <G extends Dealable>(model: Model<G>, cause: DealCause): Next<G> => [
  { ...model, pending: { type: "seed", cause } },
  [{ type: "drawSeed" }],
];

export const dealFrom = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  cause: DealCause,
  seed: string,
): Next<G> => {
  const dealing: Model<G> = { ...model, pending: { type: "deal", cause, seed } };
  const setup = table.dealAtOnce(seed, model.options);
  return isSome(setup) ? dealt(table, dealing, setup.value, seed) : stay(dealing);
};

export const dealt = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  setup: Result<G["setup"]>,
  seed: string | undefined,
): Next<G> => {
  const cause = model.pending?.type === "deal" ? model.pending.cause : undefined;
  if (isRight(setup)) {
    const line = dealtLine(table.game, setup.right, seed);
    const isNews = cause === "asked" || cause === "start";
    return begin(model, line, isNews, cause === "asked" ? "dealt" : undefined);
  }
  // Options that cannot be dealt give way to those of the game in progress, or to the classic ones.
  return andThen(
    report({ ...model, options: model.begunWith }, setup.left),
    unlessInProgress((failed) => fromOptions(table, failed, "start-beside-autosave")),
  );
};

export const unlessInProgress =
  <G extends Dealable>(next: (model: Model<G>) => Next<G>) =>
  (model: Model<G>): Next<G> =>
    model.line ? stay({ ...model, pending: undefined }) : next(model);

const fromOptions = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  cause: DealCause,
): Next<G> =>
  model.settings.seed === undefined
    ? dealAfresh(model, cause)
    : dealFrom(table, model, cause, model.settings.seed);

export const lookForAutosave = <G extends Dealable>(
  model: Model<G>,
  dealsOtherwise: boolean,
): Next<G> => [
  { ...model, pending: { type: "autosave", dealsOtherwise } },
  [read(model, "autosave")],
];

export const fromAutosave = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  model.settings.autosave ? lookForAutosave(model, true) : fromOptions(table, model, "start");

export const autosaveRead = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  saved: Result<Option<Saved<G>>>,
): Next<G> => {
  if (model.pending?.type !== "autosave") return stay(model);
  const { dealsOtherwise } = model.pending;
  const otherwise =
    (cause: DealCause) =>
    (current: Model<G>): Next<G> =>
      dealsOtherwise
        ? fromOptions(table, current, cause)
        : stay({ ...current, pending: undefined, unsaved: cause === "start" ? 1 : 0 });
  if (isLeft(saved)) {
    return andThen(autosaveFailed(model, saved.left), otherwise("start-beside-autosave"));
  }
  if (isNone(saved.right)) return otherwise("start")(model);
  const { line, origin } = saved.right.value;
  return sameJson(origin, originOf(model))
    ? beginOpened(model, line, line.timeline.length > 0 ? "resumed" : undefined)
    : otherwise("start-beside-autosave")(model);
};

export const notBrought = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  model.pending?.type === "brought"
    ? unlessInProgress<G>((empty) => fromAutosave(table, empty))(model)
    : stay(model);

export const fromWrapper = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  table.bringsGame?.(model.given ?? {})
    ? stay({ ...model, pending: { type: "brought" } })
    : fromAutosave(table, model);

export const fetched = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  text: Result<string>,
): Next<G> => {
  const otherwise = unlessInProgress<G>((empty) => fromWrapper(table, empty));
  return openText(table, model, text, otherwise);
};

export const fromSrc = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  model.settings.src
    ? stay({ ...model, pending: { type: "src", url: model.settings.src } })
    : fromWrapper(table, model);
