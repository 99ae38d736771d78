import { bind, bindTo, flatMap, isLeft, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode, object } from "../codec.js";
import { sameJson, type Game, type GameTypes } from "../game.js";
import type { Problem, Result } from "../problem.js";
import { decodeRecording, parseJson } from "../recording.js";
import { isLive, recordingOf, soundLine, type Line } from "./line.js";
import { report, say, stay } from "./model.js";
import type { Cmd, Dealable, Model, Next, Saved, Slot, Table, Written } from "./model.js";

// A stored game is a recording with one more field, `origin`, so it can be opened as a file too.

const withOrigin = object({}, { origin: t.unknown });

export const parseSaved = <G extends GameTypes>(game: Game<G>, text: string): Result<Saved<G>> =>
  pipe(
    parseJson(text),
    bindTo("json"),
    bind("recording", ({ json }) => decodeRecording(game, json)),
    bind("line", ({ recording }) => soundLine(game, recording)),
    flatMap(({ json, line }) =>
      pipe(
        decode(withOrigin, "", json),
        map(({ origin }) => ({ line, origin })),
      ),
    ),
  );

/** Sorted, since a stored origin must go on matching however the options come to be listed. */
export const originOf = <G extends Dealable>({ settings, options }: Model<G>): object =>
  Object.fromEntries(
    Object.entries({ ...options, seed: settings.seed }).sort(([a], [b]) => (a < b ? -1 : 1)),
  );

export const read = <G extends Dealable>({ settings }: Model<G>, slot: Slot): Cmd<G> => ({
  type: "read",
  slot,
  storageKey: settings.storageKey,
});

export const write = <G extends Dealable>(model: Model<G>, line: Line<G>, slot: Slot): Cmd<G> => ({
  type: "write",
  slot,
  storageKey: model.settings.storageKey,
  text: JSON.stringify({ ...recordingOf(line, model.settings.player), origin: originOf(model) }),
});

export const autosaveFailed = <G extends Dealable>(model: Model<G>, problem: Problem): Next<G> =>
  sameJson(model.autosaveFailed, problem)
    ? stay(model)
    : report({ ...model, autosaveFailed: problem }, problem);

export const written = <G extends Dealable>(
  model: Model<G>,
  slot: Slot,
  result: Result<Written>,
): Next<G> => {
  if (isLeft(result)) return (slot === "save" ? report : autosaveFailed)(model, result.left);
  if (slot === "autosave") return stay({ ...model, autosaveFailed: undefined });
  return say(model, result.right === "in-place" ? "saved" : "savedBeside");
};

export const flushAutosave = <G extends Dealable>(model: Model<G>): Next<G> => {
  const { line, settings, unsaved } = model;
  return line && settings.autosave && unsaved > 0 && isLive(line)
    ? [{ ...model, unsaved: 0 }, [write(model, line, "autosave")]]
    : stay(model);
};

/** Leaving is the last chance for a write that failed, since there may be room by now. */
export const autosaveOnLeaving = <G extends Dealable>(model: Model<G>): Next<G> =>
  flushAutosave(model.autosaveFailed?.code === "storage" ? { ...model, unsaved: 1 } : model);

/** Five seconds at the classic speed: the most that a crash of the browser can lose. */
const AUTOSAVE_EVERY = 50;
/** A write costs as much as the log is long, so a long log is written less often. */
const AUTOSAVE_SHARE = 100;

export const autosaveIfDue = <G extends Dealable>(table: Table<G>, model: Model<G>): Next<G> => {
  const { line, pending, unsaved } = model;
  if (!line || pending) return stay(model);
  const isRunning = !line.held && table.isRunning?.(line.state);
  const batch = Math.max(AUTOSAVE_EVERY, line.timeline.length / AUTOSAVE_SHARE);
  return isRunning && unsaved < batch ? stay(model) : flushAutosave(model);
};
