import { flatMap, isLeft, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Result } from "../problem.js";
import { decodeRecording, parseFile } from "../recording.js";
import type { Timeline } from "../timeline.js";
import { game } from "./game.js";
import { ghostFrom } from "./ghost.js";
import type { Model, Played } from "./model.js";
import { pass, type Next } from "./shared.js";

// How a ghost arrives: from the host's `ghost`, or from a race that the player asks for.

const arrive = (model: Model, ghost: Result<Timeline<Played>>): Next =>
  isLeft(ghost)
    ? pass(model, { type: "failed", problem: ghost.left }, { type: "notBrought" })
    : [{ ...model, ghost: { is: "ready", timeline: ghost.right } }, []];

/**
 * The shared program may turn to the ghost at the start, or once `src` has failed. Where
 * `recording` or `src` has decided the game it never does, and the ghost only runs beside it.
 */
export const dealIfAwaited = (model: Model): Next => {
  const { ghost, shared } = model;
  if (shared.pending?.type !== "brought" || ghost?.is === "fetching") return [model, []];
  return ghost?.is === "ready"
    ? pass(model, { type: "dealt", setup: right(ghost.timeline.setup) })
    : pass(model, { type: "notBrought" });
};

export const setGhost = (model: Model, value: unknown): Next => {
  if (value === undefined) return [{ ...model, ghost: undefined }, []];
  if (typeof value === "string") return [{ ...model, ghost: { is: "fetching", url: value } }, []];
  return arrive(model, ghostFrom(decodeRecording<Played>(game, value)));
};

export const ghostFetched = (model: Model, text: Result<string>): Next =>
  arrive(
    { ...model, ghost: undefined },
    pipe(
      text,
      flatMap((source) => parseFile<Played>(game, source)),
      ghostFrom,
    ),
  );

/** The same setup is dealt again, with the player at the controls. */
export const race = (model: Model, timeline: Timeline<Played>): Next =>
  pass(
    {
      ...model,
      ghost: { is: "ready", timeline },
      handling: { ...model.handling, autopilot: false },
    },
    { type: "dealt", setup: right(timeline.setup), seed: model.shared.line?.seed },
  );
