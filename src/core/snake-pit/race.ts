import { isLeft, right } from "fp-ts/Either";
import type { Result } from "../problem.js";
import { failed } from "../program/model.js";
import type { Ghost } from "./ghost.js";
import type { Model } from "./model.js";
import { pass, type Next } from "./shared.js";

// How a race begins: from the host's `ghost`, or because the player asks for one.

export const setGhost = (model: Model, value: unknown): Next => [
  value === undefined
    ? { ...model, ghost: undefined, coming: undefined }
    : { ...model, coming: { from: "host", value } },
  [],
];

export const ghostLoaded = (model: Model, ghost: Result<Ghost>): Next => {
  const loaded = { ...model, coming: undefined };
  if (isLeft(ghost)) return pass(loaded, failed(ghost.left), { type: "notBrought" });
  if (model.coming?.from === "host") return [{ ...loaded, ghost: ghost.right }, []];
  return pass(
    { ...loaded, ghost: ghost.right, handling: { ...model.handling, autopilot: false } },
    { type: "dealt", setup: right(ghost.right.setup), seed: model.shared.line?.seed },
  );
};

/**
 * The shared program may turn to the host's ghost at the start, or once `src` has failed. Where
 * `recording` or `src` has decided the game it never does, and the ghost only runs beside it.
 */
export const dealIfAwaited = (model: Model): Next => {
  const { ghost, coming, shared } = model;
  if (shared.pending?.type !== "brought" || coming) return [model, []];
  return pass(model, ghost ? { type: "dealt", setup: right(ghost.setup) } : { type: "notBrought" });
};
