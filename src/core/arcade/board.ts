import { isRight } from "fp-ts/Either";
import { colourMe, snakePit, type Recording } from "../index.js";
import { FORMAT } from "../log/recording.js";
import type { Model, Next } from "./model.js";
import { fits } from "./outcome.js";
import type { Preset } from "./presets.js";
import { stageOf } from "./stage.js";

// A file can be opened over the board that the stage deals, and the element then autosaves that.

export const isOffBoard = (model: Model, recording: Recording): boolean => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt") return false;
  return (
    (stage.seed !== undefined && recording.seed !== stage.seed) || !fits(stage.preset, recording)
  );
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

/** The element has put back its last game. Where that is not the stage's own either, one is dealt. */
export const broughtBack = (model: Model, recording: Recording): Next => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !isOffBoard(model, recording)) return [model, [{ type: "focus" }]];
  const daily = stage.seed && dealt(stage.preset, stage.seed);
  return [
    model,
    [daily ? { type: "open", recording: daily } : { type: "deal" }, { type: "focus" }],
  ];
};
