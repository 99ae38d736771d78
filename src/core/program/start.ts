import { flatMap, isLeft, isRight, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { isNone, isSome, type Option } from "fp-ts/Option";
import { sameJson } from "../game.js";
import type { Problem, Result } from "../problem.js";
import { decodeRecording, parseFile, type Recording } from "../recording.js";
import { andThen } from "../step.js";
import { dealtLine, openedLine, seek, type Line } from "./line.js";
import { report, say } from "./model.js";
import type { Dealable, DealCause, Model, Next, Said, Saved, Table } from "./model.js";
import { autosaveFailed, flushAutosave, originOf, read } from "./saves.js";
import { changesBetween, revise, settingsCodec, type Given } from "./settings.js";

// How a game comes onto the board. The first of these that is there decides it: `recording`,
// `src`, one that the wrapper brings, an autosave, the options. One that fails leaves a game in
// progress alone; with none in progress, the next is tried, so that there is always a game.

/** `isNews` says whether autosave should keep the game even before it is played. */
const begin = <G extends Dealable>(
  model: Model<G>,
  line: Line<G>,
  isNews: boolean,
  said?: Said,
): Next<G> => {
  // A problem met on the way to this game stays on show.
  const problem = model.pending && model.notice && "problem" in model.notice && model.notice;
  const notice = problem || (said && { said, again: !model.notice?.again });
  return [{ ...model, line, pending: undefined, unsaved: isNews ? 1 : 0, notice }, []];
};

const beginOpened = <G extends Dealable>(
  model: Model<G>,
  line: Line<G>,
  isNews: boolean,
  said?: Said,
): Next<G> => begin(model, model.settings.readonly ? seek(line, 0) : line, isNews, said);

/** `said` is there when the player or a method asked, and absent when an attribute did. */
const open = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  recording: Result<Recording<G>>,
  otherwise: (model: Model<G>) => Next<G>,
  said?: Said,
): Next<G> => {
  if (isLeft(recording)) return andThen(report(model, recording.left), otherwise);
  return pipe(
    openedLine(table.game, recording.right),
    match(
      (drifted) => andThen(report({ ...model, drifted }, drifted.problem), otherwise),
      (line) => beginOpened(model, line, said !== undefined, said),
    ),
  );
};

const stay = <G extends Dealable>(model: Model<G>): Next<G> => [model, []];

const parsed = <G extends Dealable>(table: Table<G>, text: Result<string>): Result<Recording<G>> =>
  pipe(
    text,
    flatMap((source) => parseFile(table.game, source)),
  );

export const openText = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  text: Result<string>,
): Next<G> => open(table, model, parsed(table, text), stay, "opened");

export const openDrifted = <G extends Dealable>(model: Model<G>): Next<G> =>
  model.drifted ? begin(model, model.drifted.line, false) : stay(model);

export const loaded = <G extends Dealable>(
  model: Model<G>,
  saved: Result<Option<Saved<G>>>,
): Next<G> => {
  if (isLeft(saved)) return report(model, saved.left);
  if (isNone(saved.right)) return say(model, "nothingSaved");
  return beginOpened(model, saved.right.value.line, true, "loaded");
};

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
  const classic = (failed: Model<G>): Next<G> =>
    fromOptions(table, { ...failed, options: table.noOptions }, "start-beside-autosave");
  return andThen(report(model, setup.left), unlessInProgress(classic));
};

const unlessInProgress =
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

const lookForAutosave = <G extends Dealable>(model: Model<G>, dealsOtherwise: boolean): Next<G> => [
  { ...model, pending: { type: "autosave", dealsOtherwise } },
  [read(model, "autosave")],
];

const fromAutosave = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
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
    ? beginOpened(model, line, false, line.timeline.length > 0 ? "resumed" : undefined)
    : otherwise("start-beside-autosave")(model);
};

export const notBrought = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  model.pending?.type === "brought"
    ? unlessInProgress<G>((empty) => fromAutosave(table, empty))(model)
    : stay(model);

const fromWrapper = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  table.bringsGame?.(model.given ?? {})
    ? stay({ ...model, pending: { type: "brought" } })
    : fromAutosave(table, model);

export const fetched = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  text: Result<string>,
): Next<G> => {
  const otherwise = unlessInProgress<G>((empty) => fromWrapper(table, empty));
  return open(table, model, parsed(table, text), otherwise);
};

const fromSrc = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> =>
  model.settings.src
    ? stay({ ...model, pending: { type: "src", url: model.settings.src } })
    : fromWrapper(table, model);

/** Looks again for the game, starting with the first source that the host has changed. */
const restart = <G extends Dealable>(
  table: Table<G>,
  before: Model<G>,
  model: Model<G>,
  changes: Given,
): Next<G> => {
  const { settings, pending, line } = model;
  if (changes.recording !== undefined) {
    const otherwise = unlessInProgress<G>((empty) => fromSrc(table, empty));
    return open(table, model, decodeRecording(table.game, changes.recording), otherwise);
  }
  const srcChanged = settings.src !== before.settings.src;
  if (!before.given || (srcChanged && settings.src)) return fromSrc(table, model);
  if (pending?.type === "src" && !srcChanged) return stay(model);
  if (table.bringsGame?.(changes)) return fromWrapper(table, model);
  if (pending?.type === "brought") return stay(model);
  const leavesSlot = before.settings.autosave && settings.autosave && "storageKey" in changes;
  if (leavesSlot || !sameJson(originOf(before), originOf(model))) return fromAutosave(table, model);
  if (pending?.type === "src") return unlessInProgress<G>((empty) => fromSrc(table, empty))(model);
  const slotChanged = "autosave" in changes || "storageKey" in changes;
  const isUntouched = !pending && line?.timeline.length === 0 && !line.held;
  return slotChanged && settings.autosave && isUntouched
    ? lookForAutosave(model, false)
    : stay(model);
};

/** The options stand or fall together, since they bound one another. A fault is told once. */
const reviseOptions = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  given: Given,
): readonly [G["options"], readonly Problem[]] => {
  const options = table.decodeOptions(given);
  if (isRight(options)) return [options.right, []];
  const isOld = model.given && sameJson(options, table.decodeOptions(model.given));
  return [model.options, isOld ? [] : [options.left]];
};

export const configure = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  given: Given,
): Next<G> => {
  const changes = changesBetween(model.given, given);
  if (model.given && Object.keys(changes).length === 0) return stay(model);
  const [settings, badSettings] = revise(settingsCodec, model.settings, changes);
  const [options, badOptions] = reviseOptions(table, model, given);
  return andThen(
    // What is unsaved belongs to the old storage key and options.
    flushAutosave(model),
    (saved) =>
      restart(table, model, { ...saved, given, settings, options, notice: undefined }, changes),
    (started) => report(started, ...badSettings, ...badOptions),
  );
};
