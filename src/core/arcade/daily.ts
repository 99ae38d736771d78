import { isRight } from "fp-ts/Either";
import { colourMe, snakePit, type Recording } from "../index.js";
import { FORMAT } from "../log/recording.js";
import type { Model, Next } from "./model.js";
import { fits } from "./outcome.js";
import type { Preset } from "./presets.js";
import { stageOf } from "./stage.js";

// The debugger can open any file over the daily board, and the element then autosaves that.

export const isOffDaily = (model: Model, recording: Recording): boolean => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !stage.date) return false;
  return recording.seed !== stage.seed || !fits(stage.preset, recording);
};

const dealt = ({ game, options }: Preset, seed: string): Recording | undefined => {
  const unplayed = { format: FORMAT, events: [], seed } as const;
  if (game === "colour-me") {
    const setup = colourMe.deal(seed, options);
    return isRight(setup) ? { ...unplayed, game, setup: setup.right } : undefined;
  }
  const setup = snakePit.deal(seed, options);
  return isRight(setup) ? { ...unplayed, game, setup: setup.right } : undefined;
};

export const backToDaily = (model: Model): Next => {
  const stage = stageOf(model);
  const recording = stage?.is === "dealt" && stage.seed && dealt(stage.preset, stage.seed);
  return [model, recording ? [{ type: "open", recording }, { type: "focus" }] : []];
};
